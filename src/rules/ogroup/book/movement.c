#include "rules/ogroup/book/movement.h"

enum { SHORT_OF_BOCAGE = INCH / 2 };

static int roll_rapid(const Roller *roller, Throw *thrown)
{
    *thrown = roller_throw(roller, "move", 3, "rapid: the best two, in inches");
    Throw again = roller_throw(roller, "reroll 1s", throw_count_of(thrown, 1), "once only");
    Throw final = *thrown;
    for (int i = 0, next = 0; i < final.count; i++)
        if (final.faces[i] == 1)
            final.faces[i] = again.faces[next++];
    return throw_best(&final, 2);
}

static int roll_inches(const Roller *roller, const Troops *troops, Pace pace, Throw *thrown)
{
    if (pace == PACE_RAPID)
        return roll_rapid(roller, thrown);
    if (pace == PACE_RETREAT || pace == PACE_RESERVES || pace == PACE_GIVE_GROUND) {
        *thrown = roller_throw(roller, pace == PACE_RETREAT ? "retreat" : "move",
                               pace == PACE_GIVE_GROUND ? 1 : 3, "the total, in inches");
        return throw_total(thrown);
    }
    bool manhandled = troops->kind == KIND_HMG;
    *thrown = roller_throw(roller, "move", 2, "%s, in inches",
                           manhandled ? "manhandled: the higher" : "the total");
    int inches = throw_best(thrown, manhandled ? 1 : 2);
    return pace == PACE_SHORT ? MIN(inches, tables_get(roller->tables, "move.short")) : inches;
}

Length movement_roll(const Roller *roller, const Troops *troops, Pace pace, Length bocage)
{
    Throw thrown;
    Length rolled = roll_inches(roller, troops, pace, &thrown) * INCH;
    bool unhindered = pace == PACE_RETREAT || pace == PACE_GIVE_GROUND || troops_are_patrol(troops);
    if (unhindered || rolled < bocage)
        return rolled;
    Length crossing = MIN(MIN(thrown.faces[0], thrown.faces[1]) * INCH, rolled);
    return crossing > bocage ? crossing : MAX(bocage - SHORT_OF_BOCAGE, 0);
}
