# No widgets: the window and the command line call the same functions.
wend_layer(editor/project USES player/support/files)
file(GLOB_RECURSE templates CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/templates/*")
qt_add_resources(wend_editor_project templates PREFIX /templates BASE "${PROJECT_SOURCE_DIR}/templates" FILES ${templates})

wend_layer(editor/analysis/index USES runtime/search)
wend_layer(editor/analysis/words USES editor/analysis/index)
wend_layer(editor/analysis/lint USES editor/analysis/index editor/project player/controller player/support/pictures
                                     player/support/sound)
wend_layer(editor/analysis/replay USES editor/analysis/words player/support/files)
find_package(Threads REQUIRED)
# The prover and the balance tools have no Qt.
wend_layer(editor/analysis/prover/abstraction USES editor/analysis/index)
wend_layer(editor/analysis/prover/relaxed USES editor/analysis/prover/abstraction)
wend_layer(editor/analysis/prover/moves USES editor/analysis/prover/abstraction runtime/play)
wend_layer(editor/analysis/prover/graph USES editor/analysis/prover/moves editor/analysis/prover/relaxed LINKS Threads::Threads)
wend_layer(editor/analysis/prover/factored USES editor/analysis/prover/graph)
wend_layer(editor/analysis/prover/story USES editor/analysis/prover/moves)
wend_layer(editor/analysis/prover/symbolic USES editor/analysis/prover/story)
wend_layer(editor/analysis/prover/guidance USES editor/analysis/prover/symbolic)
wend_layer(editor/analysis/prover USES editor/analysis/prover/factored editor/analysis/prover/guidance
                                  editor/analysis/words runtime/protocol)
wend_layer(editor/analysis/proofs USES editor/analysis/prover)
wend_layer(editor/analysis/balance USES editor/analysis/prover/abstraction)

# Books are made by a program of their own, so that `wend` needs no QGuiApplication. Finding the sections takes no Qt.
wend_layer(editor/export/book/refusal USES editor/analysis/words runtime/saves)
wend_layer(editor/export/book/sections USES editor/export/book/refusal editor/analysis/prover/abstraction runtime/play)
wend_layer(editor/export/book/edition USES editor/export/book/sections player/controller player/support/pictures)
wend_layer(editor/export/book/pdf USES editor/export/book/edition)
find_package(ZLIB REQUIRED)
wend_layer(editor/export/book/epub USES editor/export/book/edition LINKS ZLIB::ZLIB)
qt_add_resources(wend_editor_export_book_epub epub PREFIX /epub BASE export/book/epub FILES export/book/epub/book.css)
wend_layer(editor/export/book USES editor/export/book/pdf editor/export/book/epub)
wend_program(wend-typesetter editor/export/book DESCRIPTION "Wend typesetter")

find_package(LibArchive REQUIRED)
wend_layer(editor/export/releases USES editor/project editor/analysis/proofs player/controller)
wend_layer(editor/export USES editor/analysis/lint editor/analysis/replay editor/export/releases editor/export/book/refusal
                         LINKS LibArchive::LibArchive Qt6::Gui)
file(GLOB page CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/player/web/*.js" "${PROJECT_SOURCE_DIR}/player/web/page.*")
qt_add_resources(wend_editor_export page PREFIX /web BASE "${PROJECT_SOURCE_DIR}/player/web" FILES ${page})
qt_add_resources(wend_editor_export licence PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES "${PROJECT_SOURCE_DIR}/LICENSE")
qt_add_resources(wend_editor_export icon PREFIX / BASE "${PROJECT_SOURCE_DIR}/packaging/icons" FILES "${PROJECT_SOURCE_DIR}/packaging/icons/wend.png")
qt_add_resources(wend_editor_export notice PREFIX / BASE export FILES export/windows_notice.txt)

wend_layer(editor/manuscript USES player/support/files LINKS LibArchive::LibArchive)
wend_layer(editor/manuscript/translation USES editor/manuscript editor/project)
file(GLOB docx_parts CONFIGURE_DEPENDS manuscript/docx_parts/*)
qt_add_resources(wend_editor_manuscript docx PREFIX /docx BASE "${CMAKE_CURRENT_SOURCE_DIR}/manuscript/docx_parts" FILES ${docx_parts})

find_package(LibXml2 REQUIRED)
wend_layer(editor/import/common/draft USES editor/project)
wend_layer(editor/import/common/logic USES editor/import/common/draft)
wend_layer(editor/import/twine/markup USES editor/import/common/logic)
target_link_libraries(wend_editor_import_twine_markup PRIVATE LibXml2::LibXml2)
wend_layer(editor/import/twine USES editor/import/twine/markup)
wend_layer(editor/import/trizbort USES editor/import/common/draft)
wend_layer(editor/import/yarn USES editor/import/common/logic)
wend_layer(editor/import USES editor/import/twine editor/import/trizbort editor/import/yarn)

wend_layer(editor/cli USES editor/project player/terminal editor/export editor/import editor/manuscript/translation
                           editor/analysis/replay editor/analysis/prover)
wend_program(wend editor/cli DESCRIPTION "Wend command line")

# The open project, and what the features are built from.
wend_layer(editor/document/edits USES editor/project editor/analysis/lint editor/analysis/replay LINKS Qt6::Concurrent)
wend_layer(editor/document/authoring USES editor/document/edits player/support/pictures)
wend_layer(editor/document USES editor/document/authoring)
wend_layer(editor/widgets/canvas USES player/support/style)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Hunspell REQUIRED IMPORTED_TARGET GLOBAL hunspell)
wend_layer(editor/widgets/text USES editor/document player/support/style LINKS PkgConfig::Hunspell)
wend_layer(editor/widgets/sentences USES editor/widgets/text)
wend_layer(editor/widgets/picks USES editor/widgets/sentences)
wend_layer(editor/widgets/forms USES editor/widgets/picks player/support/sound)
wend_layer(editor/widgets/differences USES editor/manuscript player/support/style)
wend_layer(editor/widgets/help USES editor/document player/support/style)
file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/pictures/*")
qt_add_resources(wend_editor_widgets_help manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}/docs" FILES ${manual})

# The features. None uses another; they meet in the document.
wend_layer(editor/panels/map USES editor/widgets/canvas editor/widgets/forms)
wend_layer(editor/panels/write USES editor/manuscript editor/widgets/forms)
wend_layer(editor/panels/dialogue USES editor/widgets/canvas editor/widgets/forms)
wend_layer(editor/panels/manuscript USES editor/widgets/differences editor/widgets/forms editor/widgets/help)
wend_layer(editor/panels/translate USES editor/manuscript/translation editor/widgets/differences editor/widgets/forms)
wend_layer(editor/panels/tables USES editor/widgets/forms editor/widgets/help)
wend_layer(editor/panels/outline USES editor/manuscript editor/widgets/forms)
wend_layer(editor/panels/inspector USES editor/widgets/forms)
wend_layer(editor/panels/problems USES editor/widgets/differences editor/widgets/forms)
wend_layer(editor/panels/search USES editor/widgets/forms)
wend_layer(editor/panels/playtest USES editor/widgets/forms player/desktop/view)
wend_layer(editor/panels/proof USES editor/analysis/proofs editor/analysis/balance editor/widgets/forms)
wend_layer(editor/panels/export USES editor/export editor/manuscript/translation editor/widgets/forms player/desktop/view)
wend_layer(editor/panels/import USES editor/import editor/widgets/help)
wend_layer(editor/app/safekeeping USES editor/widgets/differences editor/widgets/forms editor/widgets/help)
wend_layer(editor/app/settings USES editor/widgets/help)
wend_layer(editor/app/welcome USES editor/project player/support/style)
wend_layer(editor/panels/recipes USES editor/widgets/forms)
file(GLOB recipes CONFIGURE_DEPENDS panels/recipes/content/*)
qt_add_resources(wend_editor_panels_recipes recipes PREFIX /recipes BASE "${CMAKE_CURRENT_SOURCE_DIR}/panels/recipes/content" FILES ${recipes})

wend_layer(editor/app USES editor/panels/map editor/panels/dialogue editor/panels/tables editor/panels/outline editor/panels/inspector
                             editor/panels/problems editor/panels/search editor/panels/recipes editor/panels/manuscript
                             editor/app/safekeeping editor/app/settings editor/app/welcome editor/panels/export
                             editor/panels/playtest editor/panels/import editor/panels/proof editor/panels/write
                             editor/panels/translate)
wend_program(wend-editor editor/app WINDOWS OPENS_PROJECTS DESCRIPTION Wend)

# What an author needs, without the tests.
add_custom_target(wend_programs)
add_dependencies(wend_programs wend wend-editor wend-player wend-typesetter)
foreach(kit wend_linux_kit wend_web_kit wend_windows_kit)
    if(TARGET ${kit})
        add_dependencies(wend_programs ${kit})
    endif()
endforeach()
