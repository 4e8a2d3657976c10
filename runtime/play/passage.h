#pragma once

// Front ends find Passage here, beside the screen that holds one. It is defined below the rules, which write it.
#include "runtime/state/passage.h"
