if(WEND_PRECOMPILE)
    file(CONFIGURE OUTPUT widget_headers.cpp CONTENT "")
    add_library(wend_widget_headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/widget_headers.cpp")
    target_link_libraries(wend_widget_headers PRIVATE Qt6::Widgets)
    target_precompile_headers(wend_widget_headers PRIVATE <QApplication> <QBoxLayout> <QLabel> <QLineEdit> <QMenu>
        <QMouseEvent> <QPainter> <QPainterPath> <QPushButton> <QTimer> <QTreeView> <QUndoStack> <deque> <set>)
endif()

wend_layer(player/files USES runtime LINKS Qt6::Core)
wend_layer(player/terminal USES player/files)
wend_layer(player/style LINKS Qt6::Widgets)
wend_layer(player/view USES player/files player/style)
wend_layer(player/desktop USES player/view player/terminal)
wend_program(wend-terminal player/terminal)
wend_program(wend-player player/desktop)

include("${PROJECT_SOURCE_DIR}/cmake/LinuxKit.cmake")
