find_package(Threads REQUIRED)
# These three have no Qt.
wend_layer(editor/analysis/study USES runtime/rules)
wend_layer(editor/analysis/prover USES editor/analysis/study runtime/protocol LINKS Threads::Threads)
wend_layer(editor/analysis/balance USES editor/analysis/study)

wend_layer(editor/proof USES editor/analysis/prover editor/analysis/balance editor/forms)
list(APPEND command_layers editor/analysis/prover)
list(APPEND window_layers editor/proof)
