#include "base/bundle.h"

#include "base/text.h"

#include <gio/gio.h>

/* Written by glib-compile-resources. */
GResource *bundled_get_resource(void);

GBytes *bundle_get(const char *path)
{
    g_autofree char *key = g_strconcat("/", path, NULL);
    return g_resource_lookup_data(bundled_get_resource(), key, 0, NULL);
}

GStrv bundle_list(const char *folder)
{
    g_autofree char *key = g_strconcat("/", folder, NULL);
    GStrv names = g_resource_enumerate_children(bundled_get_resource(), key, 0, NULL);
    g_assert(names);
    return text_sort(names);
}
