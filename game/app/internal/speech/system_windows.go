package speech

import (
	"context"
	"fmt"
	"runtime"
	"syscall"
	"unsafe"
)

// The places of ISpVoice's methods in its table.
const (
	releaseMethod = 2
	speakMethod   = 20
	waitMethod    = 32
)

// The flags of ISpVoice.Speak.
const (
	speakAsync  = 0x01
	speakPurge  = 0x02
	speakNotXML = 0x10
)

// sapi is an SpVoice of Windows' Speech API, which speaks within this process, in the user's chosen voice.
type sapi struct {
	ole   *syscall.LazyDLL
	voice *comObject
}

type comObject struct{ methods *[waitMethod + 1]uintptr }

func openSystem(context.Context) (engine, error) {
	const multithreaded, inProcess = 0, 1
	class := syscall.GUID{Data1: 0x96749377, Data2: 0x3391, Data3: 0x11d2, Data4: [8]byte{0x9e, 0xe3, 0x00, 0xc0, 0x4f, 0x79, 0x73, 0x96}}
	iface := syscall.GUID{Data1: 0x6c44df74, Data2: 0x72b9, Data3: 0x4992, Data4: [8]byte{0xa1, 0xec, 0xef, 0x99, 0x6e, 0x04, 0x22, 0xd4}}
	s := &sapi{ole: syscall.NewLazyDLL("ole32.dll")} // one of Windows' known DLLs, which are never searched for
	if err := s.ole.Load(); err != nil {
		return nil, err
	}
	result, _, _ := s.ole.NewProc("CoInitializeEx").Call(0, multithreaded)
	if err := failure("starting COM", result); err != nil {
		return nil, err
	}
	result, _, _ = s.ole.NewProc("CoCreateInstance").Call(
		uintptr(unsafe.Pointer(&class)), 0, inProcess, uintptr(unsafe.Pointer(&iface)), uintptr(unsafe.Pointer(&s.voice)))
	if err := failure("making a voice", result); err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *sapi) say(ctx context.Context, text, _ string) error {
	const pollMilliseconds, stillSpeaking = 10, 1
	wide, err := syscall.UTF16PtrFromString(text)
	if err != nil {
		return err
	}
	defer runtime.KeepAlive(wide)
	methods := s.voice.methods
	result, _, _ := syscall.SyscallN(methods[speakMethod], uintptr(unsafe.Pointer(s.voice)), uintptr(unsafe.Pointer(wide)), speakAsync|speakNotXML, 0)
	if err := failure("speaking", result); err != nil {
		return err
	}
	for ctx.Err() == nil {
		result, _, _ = syscall.SyscallN(methods[waitMethod], uintptr(unsafe.Pointer(s.voice)), pollMilliseconds)
		if int32(result) != stillSpeaking {
			return failure("speaking", result)
		}
	}
	result, _, _ = syscall.SyscallN(methods[speakMethod], uintptr(unsafe.Pointer(s.voice)), 0, speakPurge, 0)
	return failure("stopping", result)
}

func (s *sapi) close() {
	if s.voice != nil {
		_, _, _ = syscall.SyscallN(s.voice.methods[releaseMethod], uintptr(unsafe.Pointer(s.voice)))
	}
	_, _, _ = s.ole.NewProc("CoUninitialize").Call()
}

// failure returns nil for an HRESULT that is no error.
func failure(doing string, result uintptr) error {
	if int32(result) >= 0 {
		return nil
	}
	return fmt.Errorf("SAPI: %s: error %#x", doing, uint32(result))
}
