#include "dice/seed.h"

char *seed_commitment(const char *seed, const char *salt)
{
    g_autofree char *salted = g_strjoin("|", salt, seed, NULL);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, salted, -1);
}

char *seed_mix(const char *seed, const char *first_orders)
{
    return g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)seed, strlen(seed),
                                     first_orders, -1);
}
