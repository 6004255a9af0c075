#include "base/secret.h"

#include <errno.h>
#include <sys/random.h>

static char *random_text(size_t length, const char *alphabet)
{
    guchar *text = g_malloc0(length + 1);
    if (getentropy(text, length) != 0)
        g_error("the system gave no random numbers: %s", g_strerror(errno));
    for (size_t i = 0; i < length; i++)
        text[i] = alphabet[text[i] % strlen(alphabet)]; /* 16 and 32 both divide 256 */
    return (char *)text;
}

char *secret_hex(size_t bytes)
{
    return random_text(2 * bytes, "0123456789abcdef");
}

char *secret_word(size_t length)
{
    return random_text(length, "0123456789abcdefghjkmnpqrstvwxyz");
}
