find_package(Threads REQUIRED)
# These two have no Qt.
wend_layer(editor/analysis/study USES runtime/rules)
wend_layer(editor/analysis/prover USES editor/analysis/study runtime/protocol LINKS Threads::Threads)
list(APPEND command_layers editor/analysis/prover)
