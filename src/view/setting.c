#include "view/setting.h"

void setting_free(Setting *setting)
{
    g_free(setting->briefing);
    g_clear_pointer(&setting->map, map_free);
    g_clear_pointer(&setting->tables, tables_free);
    g_clear_pointer(&setting->objectives, g_ptr_array_unref);
    g_free(setting);
}
