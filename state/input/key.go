package input

// Key is the place of a key on the keyboard, whatever the layout prints on it.
// Its value is the USB usage number, which is also SDL's scancode.
type Key uint16

// The letters, the digits and the keys around them, named as on a US keyboard.
const (
	KeyA Key = iota + 4
	KeyB
	KeyC
	KeyD
	KeyE
	KeyF
	KeyG
	KeyH
	KeyI
	KeyJ
	KeyK
	KeyL
	KeyM
	KeyN
	KeyO
	KeyP
	KeyQ
	KeyR
	KeyS
	KeyT
	KeyU
	KeyV
	KeyW
	KeyX
	KeyY
	KeyZ
	Key1
	Key2
	Key3
	Key4
	Key5
	Key6
	Key7
	Key8
	Key9
	Key0
	KeyEnter
	KeyEscape
	KeyBackspace
	KeyTab
	KeySpace
	KeyMinus
	KeyEquals
	KeyLeftBracket
	KeyRightBracket
	KeyBackslash
)

// Punctuation, function keys, movement keys and the number pad.
const (
	KeySemicolon Key = iota + 51
	KeyApostrophe
	KeyGrave
	KeyComma
	KeyPeriod
	KeySlash
	KeyCapsLock
	KeyF1
	KeyF2
	KeyF3
	KeyF4
	KeyF5
	KeyF6
	KeyF7
	KeyF8
	KeyF9
	KeyF10
	KeyF11
	KeyF12
	KeyPrintScreen
	KeyScrollLock
	KeyPause
	KeyInsert
	KeyHome
	KeyPageUp
	KeyDelete
	KeyEnd
	KeyPageDown
	KeyRight
	KeyLeft
	KeyDown
	KeyUp
	KeyNumLock
	KeyNumDivide
	KeyNumMultiply
	KeyNumMinus
	KeyNumPlus
	KeyNumEnter
	KeyNum1
	KeyNum2
	KeyNum3
	KeyNum4
	KeyNum5
	KeyNum6
	KeyNum7
	KeyNum8
	KeyNum9
	KeyNum0
	KeyNumPeriod
)

// The modifier keys.
const (
	KeyLeftCtrl Key = iota + 224
	KeyLeftShift
	KeyLeftAlt
	KeyLeftSuper
	KeyRightCtrl
	KeyRightShift
	KeyRightAlt
	KeyRightSuper
)

var keys = enum[Key]{"Key#", []string{
	KeyA: "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U",
	"V", "W", "X", "Y", "Z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "Enter", "Escape", "Backspace",
	"Tab", "Space", "Minus", "Equals", "LeftBracket", "RightBracket", "Backslash",
	KeySemicolon: "Semicolon", "Apostrophe", "Grave", "Comma", "Period", "Slash", "CapsLock", "F1", "F2", "F3",
	"F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "PrintScreen", "ScrollLock", "Pause", "Insert", "Home",
	"PageUp", "Delete", "End", "PageDown", "Right", "Left", "Down", "Up", "NumLock", "NumDivide", "NumMultiply",
	"NumMinus", "NumPlus", "NumEnter", "Num1", "Num2", "Num3", "Num4", "Num5", "Num6", "Num7", "Num8", "Num9",
	"Num0", "NumPeriod",
	KeyLeftCtrl: "LeftCtrl", "LeftShift", "LeftAlt", "LeftSuper", "RightCtrl", "RightShift", "RightAlt",
	"RightSuper",
}}
