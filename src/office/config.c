#include "office/config.h"

#include "base/charset.h"
#include "base/error.h"
#include "base/file.h"
#include "base/limit.h"
#include "base/text.h"
#include "mail/address.h"

static bool read_setting(Config *config, const char *group, const char *key, const char *value,
                         GError **error)
{
    if (!text_same_keyword(group, "mail") || !text_same_keyword(key, "address"))
        return FAIL(error, ERROR_CONFIG, "there is no such setting: use 'address' under [mail]");
    g_free(config->address);
    config->address = address_parse(value, error);
    return config->address;
}

static bool read_settings(Config *config, const char *text, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (!g_key_file_load_from_data(file, text, strlen(text), G_KEY_FILE_NONE, error))
        return false;
    g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
    for (char **group = groups; *group; group++) {
        g_auto(GStrv) keys = g_key_file_get_keys(file, *group, NULL, NULL);
        for (char **key = keys; *key; key++) {
            g_autofree char *value = g_key_file_get_value(file, *group, *key, NULL);
            if (!read_setting(config, *group, *key, g_strstrip(value), error)) {
                g_prefix_error(error, "[%s] %s: ", *group, *key);
                return false;
            }
        }
    }
    return true;
}

bool config_read(Config *config, const char *path, GError **error)
{
    config->address = g_strdup("fieldpost@localhost");
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) bytes = file_read(path, MEGABYTE, &cause);
    g_autofree char *text = bytes ? charset_decode(bytes, NULL) : NULL;
    return (text && read_settings(config, text, &cause)) ||
           FAIL(error, ERROR_CONFIG, "%s: %s", path, cause->message);
}

void config_clear(Config *config)
{
    g_clear_pointer(&config->address, g_free);
}
