/* Text that OpenPGP has signed in place. The signature is not checked: the token authenticates. */
#pragma once

/* The text as it was before signing. Other text comes back as it is. */
char *clearsign_strip(const char *text);
