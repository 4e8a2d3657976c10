# No widgets: the window and the command line call the same functions.
wend_layer(editor/projects USES player/files)
file(GLOB_RECURSE templates CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/templates/*")
qt_add_resources(wend_editor_projects templates PREFIX /templates BASE "${PROJECT_SOURCE_DIR}/templates" FILES ${templates})

wend_layer(editor/analysis/replay USES player/files)
find_package(Threads REQUIRED)
# These four have no Qt.
wend_layer(editor/analysis/study USES runtime/search)
wend_layer(editor/analysis/moves USES editor/analysis/study runtime/play)
wend_layer(editor/analysis/prover USES editor/analysis/moves runtime/protocol LINKS Threads::Threads)
wend_layer(editor/analysis/balance USES editor/analysis/study)
wend_layer(editor/analysis USES editor/analysis/study editor/projects player/reading)

find_package(LibArchive REQUIRED)
wend_layer(editor/bundles USES editor/analysis editor/analysis/replay LINKS LibArchive::LibArchive)
file(GLOB page CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/player/web/*.js" "${PROJECT_SOURCE_DIR}/player/web/page.*")
qt_add_resources(wend_editor_bundles page PREFIX /web BASE "${PROJECT_SOURCE_DIR}/player/web" FILES ${page})
qt_add_resources(wend_editor_bundles licence PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES "${PROJECT_SOURCE_DIR}/LICENSE")

find_path(WEND_GUMBO_HEADERS gumbo.h REQUIRED)
find_library(WEND_GUMBO gumbo REQUIRED)

wend_layer(editor/importers/draft USES editor/projects)
wend_layer(editor/importers/logic USES editor/importers/draft)
wend_layer(editor/importers/markup USES editor/importers/logic LINKS "${WEND_GUMBO}")
target_include_directories(wend_editor_importers_markup SYSTEM PRIVATE "${WEND_GUMBO_HEADERS}")
wend_layer(editor/importers/twine USES editor/importers/markup)
wend_layer(editor/importers/trizbort USES editor/importers/draft)
wend_layer(editor/importers/yarn USES editor/importers/logic)
wend_layer(editor/importers USES editor/importers/twine editor/importers/trizbort editor/importers/yarn)

wend_layer(editor/cli USES editor/projects player/terminal editor/bundles editor/importers
                           editor/analysis/replay editor/analysis/prover)
wend_program(wend editor/cli)

# The open project, and what the features are built from.
wend_layer(editor/document USES editor/projects editor/analysis editor/analysis/replay player/pictures LINKS Qt6::Concurrent)
wend_layer(editor/canvas USES player/style LINKS Qt6::Svg)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Hunspell REQUIRED IMPORTED_TARGET GLOBAL hunspell)
wend_layer(editor/writing USES editor/document player/style LINKS PkgConfig::Hunspell)
wend_layer(editor/forms USES editor/writing player/sound)
wend_layer(editor/help USES editor/document player/style)
file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/pictures/*")
qt_add_resources(wend_editor_help manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}/docs" FILES ${manual})

# The features. None uses another; they meet in the document.
wend_layer(editor/map USES editor/canvas editor/forms)
wend_layer(editor/dialogue USES editor/canvas editor/forms)
wend_layer(editor/tables USES editor/forms editor/help)
wend_layer(editor/outline USES editor/forms)
wend_layer(editor/inspector USES editor/forms)
wend_layer(editor/problems USES editor/forms)
wend_layer(editor/search USES editor/forms)
wend_layer(editor/playtest USES editor/forms player/view)
wend_layer(editor/proof USES editor/analysis/prover editor/analysis/balance editor/forms)
wend_layer(editor/export USES editor/bundles editor/forms editor/help player/view)
wend_layer(editor/importers/window USES editor/importers editor/help)
wend_layer(editor/safekeeping USES editor/help)
wend_layer(editor/settings USES editor/help)
wend_layer(editor/welcome USES editor/projects player/style)
wend_layer(editor/recipes USES editor/document)
file(GLOB recipes CONFIGURE_DEPENDS recipes/content/*)
qt_add_resources(wend_editor_recipes recipes PREFIX /recipes BASE "${CMAKE_CURRENT_SOURCE_DIR}/recipes/content" FILES ${recipes})

wend_layer(editor/shell USES editor/map editor/dialogue editor/tables editor/outline editor/inspector
                             editor/problems editor/search editor/recipes
                             editor/safekeeping editor/settings editor/welcome editor/export
                             editor/playtest editor/importers/window editor/proof)
qt_add_resources(wend_editor_shell icon PREFIX / FILES shell/wend.svg)
wend_program(wend-editor editor/shell)

# What an author needs, without the tests.
add_custom_target(wend_programs)
add_dependencies(wend_programs wend wend-editor wend-player)
foreach(kit wend_linux_kit wend_web_kit)
    if(TARGET ${kit})
        add_dependencies(wend_programs ${kit})
    endif()
endforeach()
