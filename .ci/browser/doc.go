// Package browser tests games in Chromium. It is a module of its own, so that users
// do not inherit its driver. The script .ci/platforms/browser builds the games, and runs it.
package browser
