wend_layer(editor/playtest/replay USES player/files)
wend_layer(editor/playtest USES editor/playtest/replay editor/forms player/view)
list(APPEND command_layers editor/playtest/replay)
list(APPEND window_layers editor/playtest)
