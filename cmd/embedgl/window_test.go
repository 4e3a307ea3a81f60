package main

import (
	"testing"

	"github.com/tickhud/tickhud/cmd/internal/desktop"
)

func TestMain(m *testing.M) { desktop.Main(m, main) }

func TestClicksAndTypingGoWhereTheyShould(t *testing.T) { desktop.TryEmbedded(t, "tickhud embedgl") }
