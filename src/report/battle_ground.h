/* The ground of a table battle, measured in inches from its north-west corner. */
#pragma once

#include "base/xml.h"
#include "combat/battle.h"

/* Adds a <ground> with the features to be laid out, and a <mark> round it for the map. */
void battle_ground_describe(xmlNode *sheet, const Battle *battle);

/* Gives a node its place on the map, and on the table if it is there. */
void battle_ground_place(xmlNode *node, const Battle *battle, Point at);
