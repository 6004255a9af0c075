/* A view's news as <event> elements. Every one is kept, and marked for how it is to be told. */
#pragma once

#include "base/xml.h"
#include "view/view.h"

void story_add_events(xmlNode *report, const View *view);
