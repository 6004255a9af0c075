# Written by scripts/list-sources.

libfieldpost_a_SOURCES = \
	src/base/bundle.c \
	src/base/bundle.h \
	src/base/charset.c \
	src/base/charset.h \
	src/base/clock.c \
	src/base/clock.h \
	src/base/each.h \
	src/base/error.c \
	src/base/error.h \
	src/base/file.c \
	src/base/file.h \
	src/base/id.c \
	src/base/id.h \
	src/base/limit.h \
	src/base/record.c \
	src/base/record.h \
	src/base/secret.c \
	src/base/secret.h \
	src/base/tables.c \
	src/base/tables.h \
	src/base/text.c \
	src/base/text.h \
	src/base/xml.c \
	src/base/xml.h \
	src/base/xml_parse.c \
	src/dice/dice.c \
	src/dice/dice.h \
	src/dice/seed.c \
	src/dice/seed.h \
	src/dice/throw.c \
	src/map/geometry.c \
	src/map/geometry.h \
	src/map/grid.c \
	src/map/grid.h \
	src/map/map.c \
	src/map/map.h \
	src/map/map_read.c \
	src/map/route.c \
	src/map/route.h \
	src/map/sight.c \
	src/map/sight.h \
	src/map/terrain.c \
	src/map/terrain.h \
	src/report/picture.c \
	src/report/picture.h \
	src/report/picture/bridges.c \
	src/report/picture/ground.c \
	src/report/picture/labels.c \
	src/report/picture/layers.h \
	src/report/picture/legend.c \
	src/report/picture/margin.c \
	src/report/picture/markers.c \
	src/report/picture/marks.c \
	src/report/picture/overlay.c \
	src/report/picture/overlay.h \
	src/report/picture/pen.c \
	src/report/picture/pen.h \
	src/report/picture/sheet.c \
	src/report/picture/sheet.h \
	src/report/picture/space.c \
	src/report/picture/space.h \
	src/report/picture/symbol.c \
	src/report/picture/symbol.h \
	src/report/picture/texture.c

unit_tests_SOURCES = \
	tests/unit/suite.c \
	tests/unit/suite.h \
	tests/unit/test_dice.c \
	tests/unit/test_map.c \
	tests/unit/test_picture.c

BUNDLED = \
	db/scenarios/crossroads.xml \
	db/schemas/report.xsd \
	db/schemas/scenario.xsd
