package machine

import "golang.org/x/sys/windows"

// FreeDisk returns the bytes that can still be written in a folder, if that is known.
func FreeDisk(dir string) (bytes uint64, known bool) {
	name, err := windows.UTF16PtrFromString(dir)
	known = err == nil && windows.GetDiskFreeSpaceEx(name, &bytes, nil, nil) == nil
	return bytes, known
}
