#include "rules/ogroup/book/troops.h"

const char *const KIND_NAMES[] = {
    "none", "company",       "commander",       "observer", "patrol",       "rifle",
    "smg",  "assault-rifle", "panzergrenadier", "engineer", "smg-engineer", "mmg",
    "hmg",  "mortar",        "anti-tank",       NULL};
const char *const RATING_NAMES[] = {"unset",     "green",   "second-line", "regular",
                                    "confident", "veteran", "commander",   NULL};
static const char *const LOOK_NAMES[] = {"none",      "infantry", "machine-gun", "mortar",
                                         "anti-tank", "command",  "patrol",      NULL};

#define AT(member) offsetof(Troops, member)

static const Field FIELDS[] = {
    {"kind", FIELD_KEYWORD, AT(kind), KNOWN_TO_OWNER, true, .keywords = KIND_NAMES},
    {"look", FIELD_KEYWORD, AT(look), KNOWN_ON_SIGHT, false, .keywords = LOOK_NAMES},
    {"rating", FIELD_KEYWORD, AT(rating), KNOWN_TO_OWNER, true, .keywords = RATING_NAMES},
    {"sections", FIELD_NUMBER, AT(sections), KNOWN_ON_SIGHT, true, .max = MOST_SECTIONS},
    {"attached", FIELD_KEYWORD, AT(attached), KNOWN_TO_OWNER, true, .keywords = KIND_NAMES},
    {"shock", FIELD_NUMBER, AT(shock), KNOWN_ON_SIGHT, true, .max = SUPPRESSED_SHOCK},
    {"limited-lmgs", FIELD_FLAG, AT(limited_lmgs), KNOWN_TO_OWNER, .in_scenario = true},
    {"fell-turn", FIELD_NUMBER, AT(fell_turn), KNOWN_TO_OWNER, .max = G_MAXINT16},
    {"sector-from", FIELD_NUMBER, AT(sector_from), KNOWN_TO_OWNER, true, .max = LENGTH_MAX / INCH},
    {"sector-to", FIELD_NUMBER, AT(sector_to), KNOWN_TO_OWNER, true, .max = LENGTH_MAX / INCH},
    {"hesitant", FIELD_FLAG, AT(hesitant), .exposure = KNOWN_TO_OWNER},
    {"order-used", FIELD_FLAG, AT(order_used), .exposure = KNOWN_TO_OWNER},
    {"actions", FIELD_NUMBER, AT(actions), KNOWN_TO_OWNER, .max = 2},
    {"ordered", FIELD_FLAG, AT(ordered), .exposure = KNOWN_TO_OWNER},
    {"fresh", FIELD_FLAG, AT(fresh), .exposure = KNOWN_TO_OWNER},
    {"fell-back", FIELD_FLAG, AT(fell_back), .exposure = KNOWN_TO_OWNER},
    {NULL},
};

const RecordType TROOPS_RECORD = {sizeof(Troops), FIELDS};

Look kind_look(Kind kind)
{
    switch (kind) {
    case KIND_NONE:
    case KIND_COMPANY:
        return LOOK_NONE;
    case KIND_COMMANDER:
    case KIND_OBSERVER:
        return LOOK_COMMAND;
    case KIND_PATROL:
        return LOOK_PATROL;
    case KIND_MMG:
    case KIND_HMG:
        return LOOK_MACHINE_GUN;
    case KIND_MORTAR:
        return LOOK_MORTAR;
    case KIND_ANTI_TANK:
        return LOOK_ANTI_TANK;
    default:
        return LOOK_INFANTRY;
    }
}

bool kind_is_infantry(Kind kind)
{
    return kind_look(kind) == LOOK_INFANTRY;
}

bool kind_is_heavy_weapon(Kind kind)
{
    return kind >= KIND_MMG && kind <= KIND_ANTI_TANK;
}

bool troops_fight(const Troops *troops)
{
    return troops->look >= LOOK_INFANTRY && troops->look <= LOOK_ANTI_TANK;
}

bool troops_are_patrol(const Troops *troops)
{
    return troops->look == LOOK_PATROL;
}

bool troops_are_suppressed(const Troops *troops)
{
    return troops->shock >= SUPPRESSED_SHOCK;
}

bool troops_are_shaken(const Tables *tables, const Troops *troops)
{
    return troops_are_suppressed(troops) || troops->shock >= tables_get(tables, "shock.hesitant");
}

bool troops_can_rapid_move(const Troops *troops)
{
    return troops->look != LOOK_PATROL && troops->look != LOOK_MACHINE_GUN;
}

int troops_sections(const Troops *troops)
{
    return troops->sections + (troops->attached != KIND_NONE);
}

int rating_need(const Tables *tables, Rating rating, const char *test)
{
    return tables_cell(tables, "rating", RATING_NAMES[rating], test);
}

int weapon_figure(const Tables *tables, Kind kind, const char *column)
{
    return tables_cell(tables, "weapon", KIND_NAMES[kind], column);
}

Length tables_inches(const Tables *tables, const char *name)
{
    return tables_get(tables, name) * INCH;
}
