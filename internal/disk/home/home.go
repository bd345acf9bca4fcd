// Package home keeps a user's data: it finds their folders, and keeps the game
// in hand safe.
package home

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// Dir returns the folder for the user's data, which may not exist yet:
// OWARE_HOME, or else the system's usual place.
func Dir() (string, error) {
	if dir := os.Getenv("OWARE_HOME"); dir != "" {
		return dir, nil
	}
	base, err := dataDir()
	if err != nil {
		return "", fmt.Errorf("cannot find a folder for your data (%w): set OWARE_HOME to one", err)
	}
	return filepath.Join(base, "oware"), nil
}

func dataDir() (string, error) {
	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // the local application data, which does not roam
	case "darwin":
		return os.UserConfigDir() // Application Support
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	dir, err := os.UserHomeDir()
	return filepath.Join(dir, ".local", "share"), err
}
