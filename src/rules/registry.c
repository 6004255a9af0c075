#include "rules/registry.h"

#include "rules/company/company.h"
#include "rules/ogroup/ogroup.h"

const Ruleset *const RULESETS[] = {
    &OGROUP,
    &COMPANY,
    NULL,
};

Game *registry_new_game(const xmlDoc *scenario, const char *tables, GError **error)
{
    const char *ids[G_N_ELEMENTS(RULESETS)] = {NULL};
    for (int i = 0; RULESETS[i]; i++)
        ids[i] = RULESETS[i]->id;
    int index = 0;
    if (!xml_get_keyword(xmlDocGetRootElement(scenario), "ruleset", ids, &index, error))
        return NULL;
    return game_new(RULESETS[index], scenario, tables, error);
}
