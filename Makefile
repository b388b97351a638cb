# make              builds build/warmwheels
# make run          opens the launcher; without a display, plays the demo into a GIF
# make test         runs the tests; `make test ONLY=draw` runs tests/test_draw.c
# make web          builds the site into build/web; `make serve` shows it
# make setup GOAL   first installs what GOAL needs, on Debian or Ubuntu
# docs/architecture.md lists the rest.

VERSION := 2.0.0
BUILD ?= build
PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
MAKEFLAGS += --no-builtin-rules

# The program compiles carts with $CC, and the tests choose that for themselves.
unexport CC

ifneq ($(filter setup,$(MAKECMDGOALS)),)

# The other goals run in a fresh make, which sees the new libraries and cannot race the install.
GOALS := $(filter-out setup,$(MAKECMDGOALS))
.PHONY: setup $(GOALS)
setup:
	@tools/setup.sh $(GOALS)
	$(if $(GOALS),@$(MAKE) --no-print-directory $(GOALS))
$(GOALS): setup
	@:

else

# ---- Libraries. WITHOUT="libpng giflib zlib lua stb fonts" leaves optional ones out.

found = $(shell pkg-config --exists $(1) 2>/dev/null && echo $(1))
has_header = $(shell $(CC) $(CPPFLAGS) -E -include $(1) -xc /dev/null >/dev/null 2>&1 && echo yes)
wanted = $(filter-out $(WITHOUT),$(1))

LIBPNG := $(and $(call wanted,libpng),$(call found,libpng))
GIFLIB := $(and $(call wanted,giflib),$(call has_header,gif_lib.h))
ZLIB := $(and $(call wanted,zlib),$(call found,zlib))
LUA := $(and $(call wanted,lua),$(ZLIB),$(or $(call found,lua5.3),$(call found,lua-5.3)))
STB := $(and $(call wanted,stb),$(call has_header,stb/stb_truetype.h))
PACKAGES := sdl2 SDL2_mixer $(LIBPNG) $(LUA) $(ZLIB)

.DEFAULT_GOAL := all
include tools/fonts.mk

# Stops with one line if something that a goal needs is missing.
need = $(if $(1),,$(error $(2) is missing; run '$(strip make setup $(MAKECMDGOALS))'))
need_tool = $(call need,$(shell command -v $(firstword $(1))),$(firstword $(1)))
need_package = $(call need,$(call found,$(1)),$(1))

ifneq ($(filter-out clean dist uninstall format format-check rooms,$(or $(MAKECMDGOALS),all)),)
$(call need_tool,$(CC))$(call need_tool,pkg-config)
$(call need_package,sdl2)$(call need_package,SDL2_mixer)
LIBRARY_FLAGS := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags-only-I $(PACKAGES)))
LIBRARIES := $(shell pkg-config --libs $(PACKAGES)) $(if $(GIFLIB),-lgif) -lm -ldl -pthread
endif

include tools/cart_flags.mk

# -ffp-contract=off gives the same bits on every machine. CI sets WERROR=-Werror. Unless it is
# told not to, SDL.h includes immintrin.h, which takes longer to read than most of our files.
PROJECT_FLAGS := -std=c11 -ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic $(WERROR) \
	-D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -Isrc $(CART_INCLUDES) -I. $(LIBRARY_FLAGS) \
	-DSDL_DISABLE_IMMINTRIN_H -DWARMWHEELS_VERSION=\"$(VERSION)\" -DBUILD_FOLDER=\"$(BUILD)\" \
	$(if $(LIBPNG),-DHAVE_LIBPNG) $(if $(GIFLIB),-DHAVE_GIFLIB) $(if $(LUA),-DHAVE_LUA) \
	$(if $(FONTS),-DHAVE_FONTS)

# A C cart links against the program as it loads: cart.h and the toolbox are exported, no more.
VISIBILITY = $(if $(filter src/toolbox/%,$<),-fPIC,-fvisibility=hidden)
runtime_flag = $(if $(filter src/%,$(1)),-DWARMWHEELS_RUNTIME) \
	$(if $(filter src/desktop/compile/%,$(1)),$(C_CART_CONSTANTS)) \
	$(if $(filter src/studio/link/%,$(1)),$(if $(ZLIB),-DHAVE_ZLIB))
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -rdynamic -o $@ $(filter %.o %.a,$^) $(LIBRARIES)

# ---- Sources

files_under = $(sort $(shell find $(1) -name node_modules -prune -o -type f ! -name '.*' ! -name '*~' -print 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))

# A cart is carts/NAME.c, carts/lessons/NN_NAME.c, or a folder carts/NAME/ around a NAME.c.
# assets/course.txt has the lessons in their order, a line for each chapter.
CART_FILES := $(call files_under,carts)
ASSET_FILES := $(call files_under,assets)
cart_main = $(wildcard carts/$(1).c carts/lessons/??_$(1).c carts/$(1)/$(1).c)
cart_name = $(lastword $(subst _, ,$(basename $(notdir $(1)))))
COURSE := $(shell cat assets/course.txt)
GAMES := $(filter-out $(COURSE),$(sort $(basename $(notdir $(wildcard carts/*)))))
CART_MAINS := $(foreach name,$(COURSE) $(GAMES),$(call cart_main,$(name)))

LUA_SOURCES := $(if $(LUA),$(filter-out %/missing.c,$(wildcard src/runtime/lua/*.c)),src/runtime/lua/missing.c)
SOURCES := $(filter-out src/runtime/lua/% %/main.c,$(filter %.c,$(CART_FILES) \
	$(call files_under,src/toolbox src/runtime src/studio src/desktop))) $(LUA_SOURCES)
CART_HEADERS := $(addprefix src/runtime/,base/text.h console/keys.h \
	$(addprefix cart/,cart.h camera.h colors.h guides.h map.h site.h text.h)) \
	src/studio/lesson/trial.h src/studio/study/scene.h
# Once `make web` has made the parts of an exported page, the program carries them too.
PARTS := $(BUILD)/export
WANTS_PARTS := $(or $(filter web serve web-test web-bench ci,$(MAKECMDGOALS)),$(wildcard $(PARTS)/export.js))
LAYOUTS := $(if $(filter Darwin,$(shell uname)),,$(foreach main,$(CART_MAINS),$(BUILD)/layouts/$(call cart_name,$(main))))
EMBEDDED = $(LAYOUTS) $(ASSET_FILES) $(FONTS) $(CART_FILES) $(CART_HEADERS) $(wildcard src/toolbox/*.h) \
	$(if $(WANTS_PARTS),$(ALL_PARTS))
OBJECTS := $(call objects,$(SOURCES)) $(BUILD)/embedded.o $(BUILD)/built_ins.o \
	$(if $(FONTS),$(BUILD)/stb_truetype.o)
PROGRAM := $(BUILD)/warmwheels

# ---- The program

.PHONY: all run clean always
.SECONDARY:
.DELETE_ON_ERROR:

all: $(PROGRAM)

include tools/web.mk

$(PROGRAM): $(BUILD)/src/desktop/cli/main.o $(OBJECTS)
	@$(LINK)
	@echo "Built $@"

COMPILE = $(CC) $(PROJECT_FLAGS) $(VISIBILITY) $(call runtime_flag,$<) $(CPPFLAGS) $(CFLAGS) \
	-MMD -MP -c -o $@ $< $(if $(filter $<,$(CART_MAINS)),-DCART_SYMBOL=built_in_$(call cart_name,$<)_cart)
$(BUILD)/%.o: %.c $(BUILD)/flags.txt
	@mkdir -p $(@D)
	@echo "  cc $<"
	@$(COMPILE)

$(call objects,$(wildcard src/desktop/compile/*.c)): tools/cart_flags.mk src/runtime/cart/module.h

# The inspector reads the layout of a built-in cart's `state` from a library of its main file.
define layout_rule
$(BUILD)/layouts/$(call cart_name,$(1)): $(1)
	@mkdir -p $$(@D)
	@$(CC) -std=c11 -w -gdwarf-4 -fPIC -Isrc \
		$(CART_INCLUDES) -fdebug-prefix-map=$(CURDIR)=. -MMD -MP -MT $$@ -MF $$@.d \
		-shared -nostdlib -o $$@ $$<
endef
$(foreach main,$(CART_MAINS),$(eval $(call layout_rule,$(main))))

# The editors' help and the copies of the lessons are worked out from our own source, here and not
# while the program runs.
TABLE_SOURCES := $(filter assets/lessons/% assets/lua_calls.txt,$(ASSET_FILES)) $(CART_FILES) \
	$(CART_HEADERS) $(wildcard src/toolbox/*.[ch])
$(BUILD)/tools/make_tables: $(call objects,$(wildcard tools/tables/*.c) \
		$(patsubst %,src/runtime/base/%.c,bytes embedded text) \
		$(patsubst %,src/studio/lesson/%.c,c_source copy definitions lesson source_lines task))
	@$(LINK)

$(BUILD)/tables.txt: $(BUILD)/tools/make_tables $(TABLE_SOURCES) $(BUILD)/embedded.txt
	@rm -rf $(BUILD)/tables && $< $(BUILD)/tables $(TABLE_SOURCES) >$@

$(BUILD)/embedded.c: tools/embed.sh $(EMBEDDED) $(BUILD)/tables.txt
	@tools/embed.sh files $(BUILD) $(EMBEDDED) $$(cat $(BUILD)/tables.txt) >$@

$(BUILD)/built_ins.c: tools/embed.sh assets/course.txt $(BUILD)/embedded.txt
	@tools/embed.sh carts $(foreach main,$(CART_MAINS),$(call cart_name,$(main))=$(main)) >$@

$(BUILD)/embedded.o $(BUILD)/built_ins.o: %.o: %.c $(BUILD)/flags.txt
	@$(CC) -std=c11 -Isrc -fvisibility=hidden $(CFLAGS) -c -o $@ $<

# Each is rewritten only when its text changes, so that what depends on it is then made again.
remember = @mkdir -p $(@D); echo '$(1)' | cmp -s - $@ || echo '$(1)' >$@
$(BUILD)/flags.txt: always
	$(call remember,$(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS))
$(BUILD)/embedded.txt: always
	$(call remember,$(EMBEDDED))

# The launcher exits with 1 only if it has no display.
run: $(PROGRAM)
	@$(PROGRAM) || { [ $$? = 1 ] && \
		sed -n 's/^demo //p' assets/lessons/vectors.txt >$(BUILD)/demo.input && \
		$(PROGRAM) run vectors --headless --input $(BUILD)/demo.input --scale 3 \
			--gif $(BUILD)/demo.gif && \
		echo "The vector demo was played into $(abspath $(BUILD))/demo.gif"; }

clean:
	rm -rf $(BUILD)

include tools/checks.mk
include tools/install.mk
-include $(filter %.d,$(call files_under,$(addprefix $(BUILD)/,src carts layouts tests bench tools)))

endif
