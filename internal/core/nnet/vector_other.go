//go:build !amd64

package nnet

func arithmetics() []*arithmetic { return []*arithmetic{plainArithmetic()} }
