wend_layer(player/files USES runtime LINKS Qt6::Core)
wend_layer(player/terminal USES player/files)
wend_program(wend-terminal player/terminal)
