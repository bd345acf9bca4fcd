// Package oware holds the rules of oware, the West African mancala game.
//
//	f  e  d  c  b  a      North
//	A  B  C  D  E  F      South, who moves first
//
// A [Position] is the seeds and the side to move. A [Game] adds the [Rules]
// and the history, and alone decides what is legal and how play ends. Each
// move has an [Account], from which a front end can show it step by step
// without knowing any rule.
package oware
