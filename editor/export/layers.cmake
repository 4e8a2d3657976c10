wend_layer(editor/bundles USES editor/analysis)
wend_layer(editor/export USES editor/bundles editor/forms)
list(APPEND command_layers editor/bundles)
list(APPEND window_layers editor/export)
