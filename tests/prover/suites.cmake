wend_layer(tests/prover/oracle USES editor/analysis/prover runtime)
wend_suites(tests/prover USES tests/prover/oracle player/files)
