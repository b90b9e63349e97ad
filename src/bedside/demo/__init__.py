"""The files that `bedside demo` copies: a scripted bot, a scripted judge, a suite and a gate."""
