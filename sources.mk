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
	src/fog/fog.c \
	src/fog/fog.h \
	src/fog/internal.h \
	src/fog/news.c \
	src/fog/sighting.c \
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
	src/orders/amend.c \
	src/orders/amend.h \
	src/orders/complete.c \
	src/orders/fault.c \
	src/orders/fault.h \
	src/orders/grammar.c \
	src/orders/grammar.h \
	src/orders/names.c \
	src/orders/names.h \
	src/orders/order.c \
	src/orders/order.h \
	src/orders/parser.c \
	src/orders/parser.h \
	src/orders/read.h \
	src/orders/read_line.c \
	src/orders/read_typed.c \
	src/orders/read_xml.c \
	src/orders/submission.c \
	src/orders/submission.h \
	src/orders/tokens.c \
	src/orders/tokens.h \
	src/orders/value.c \
	src/orders/value.h \
	src/orders/write.c \
	src/orders/write.h \
	src/turn/filing.c \
	src/turn/filing.h \
	src/turn/game.c \
	src/turn/game.h \
	src/turn/ruleset.h \
	src/turn/state_hash.c \
	src/view/commentary.c \
	src/view/commentary.h \
	src/view/setting.c \
	src/view/setting.h \
	src/view/unit.c \
	src/view/unit.h \
	src/view/view.c \
	src/view/view.h \
	src/world/scenario.c \
	src/world/scenario.h \
	src/world/scenario_forces.c \
	src/world/world.c \
	src/world/world.h

unit_tests_SOURCES = \
	tests/unit/suite.c \
	tests/unit/suite.h \
	tests/unit/test_dice.c \
	tests/unit/test_map.c

BUNDLED = \
	db/schemas/report.xsd \
	db/schemas/scenario.xsd
