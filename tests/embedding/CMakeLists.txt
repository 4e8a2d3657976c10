add_executable(embedding_example main.cpp)
target_link_libraries(embedding_example PRIVATE wend::runtime)
add_test(NAME embedding_example COMMAND embedding_example)
set_tests_properties(embedding_example PROPERTIES PASS_REGULAR_EXPRESSION "A gate stands ajar.*Quinces lie in the grass")

add_executable(released_embedder ../formats/1/embedder.cpp)
target_link_libraries(released_embedder PRIVATE wend::runtime)
add_test(NAME released_embedder COMMAND released_embedder)

set_property(TEST embedding_example released_embedder PROPERTY ENVIRONMENT "${environment}")
