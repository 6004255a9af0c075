AM_CPPFLAGS = -I$(srcdir)/src $(DEPS_CFLAGS)
AM_CFLAGS = -std=gnu11 -Wall -Wextra -Wshadow -Wformat=2 -Wstrict-prototypes
ARFLAGS = cr
LDADD = libfieldpost.a $(DEPS_LIBS) -lm

bin_PROGRAMS = fieldpost
noinst_LIBRARIES = libfieldpost.a
nodist_libfieldpost_a_SOURCES = bundled.c

# Sets libfieldpost_a_SOURCES, the other lists of sources, and BUNDLED.
include sources.mk

# db/ and templates/ are compiled in. The installed copies are for people to read and start from.
nobase_dist_pkgdata_DATA = $(BUNDLED)

bundled.xml: Makefile
	$(AM_V_GEN){ echo '<gresources><gresource prefix="/">'; \
	  for file in $(BUNDLED); do echo "<file>$$file</file>"; done; \
	  echo '</gresource></gresources>'; } >$@

bundled.c: bundled.xml $(BUNDLED)
	$(AM_V_GEN)$(GLIB_COMPILE_RESOURCES) --sourcedir=$(srcdir) --generate-source \
	  --internal --c-name bundled --target $@ bundled.xml

CLEANFILES = bundled.c bundled.xml

check_PROGRAMS = unit-tests
unit_tests_CPPFLAGS = $(AM_CPPFLAGS) $(CHECK_CFLAGS) -I$(srcdir)/tests
unit_tests_LDADD = $(LDADD) $(CHECK_LIBS)
