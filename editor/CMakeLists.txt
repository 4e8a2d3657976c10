wend_layer(editor/projects USES player/files)
file(GLOB_RECURSE templates CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/templates/*")
qt_add_resources(wend_editor_projects templates PREFIX /templates BASE "${PROJECT_SOURCE_DIR}/templates" FILES ${templates})

wend_layer(editor/analysis USES player/files)
wend_layer(editor/bundles USES editor/analysis)
wend_layer(editor/cli USES editor/projects editor/bundles player/terminal)
wend_program(wend editor/cli)
