wend_layer(editor/playtest USES editor/forms player/view)
list(APPEND window_layers editor/playtest)
