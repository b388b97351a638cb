# Tests, benchmarks and the other checks. Included by the Makefile.

.PHONY: ci ci-main-build test sanitize soak same-bits fuzz bench format format-check lint rooms docs

# All that must hold before a change lands. The browser's tests run one after another, so they must
# start early; within one make they would start only once every other job had.
ci: ci-main-build sanitized web-lint format-check rooms lint
ci-main-build:
	@$(MAKE) --no-print-directory web $(WEB_TESTS)
	@$(MAKE) --no-print-directory --old-file=$(WEB_TESTS) web-test install-check test same-bits

# ---- Each tests/test_NAME.c is a program, which links only what it uses. There are three kinds:
#   toolbox   It includes toolbox_checks.h and nothing of the console, and gets the toolbox alone.
#   portable  It is named below. It gets no desktop code, and tests/portable/*.c in its place.
#   the rest  They get the whole program. The other .c files of tests/ are there for any test.

PORTABLE_NAMES := session documents

ONLY ?= *
TESTS := $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard $(ONLY:%=tests/test_%.c))))
tests_that_match = $(patsubst %.c,$(BUILD)/%,$(shell grep -lE '$(1)' tests/test_*.c))
TOOLBOX_TESTS := $(filter-out $(call tests_that_match,harness\.h|cart\.h),\
	$(call tests_that_match,toolbox_checks\.h))
PORTABLE_TESTS := $(PORTABLE_NAMES:%=$(BUILD)/tests/test_%)

ifneq ($(filter test ci,$(MAKECMDGOALS)),)
$(call need_package,cmocka)$(call need,$(LIBPNG),libpng)$(call need,$(GIFLIB),giflib)
$(call need,$(LUA),Lua 5.3 or zlib)$(call need,$(FONTS),stb_truetype or a font)
endif

objects_under = $(filter $(1:%=$(BUILD)/%%),$(OBJECTS))

# A cart that a test compiles may call any of these, so they cannot be left to an archive.
CONSOLE_OBJECTS := $(filter-out %/built_in.o,\
	$(call objects_under,src/toolbox/ $(addprefix src/runtime/,base/ console/ formats/ cart/)))

$(BUILD)/tests/portable.a: $(call objects,$(wildcard tests/portable/*.c)) \
	$(filter-out $(CONSOLE_OBJECTS) $(call objects_under,src/desktop/),$(OBJECTS))
DESKTOP_TEST_OBJECTS := $(call objects,$(filter-out tests/test_%,$(wildcard tests/*.c))) \
	$(filter-out $(CONSOLE_OBJECTS),$(OBJECTS))
$(BUILD)/tests/desktop.a: $(DESKTOP_TEST_OBJECTS)
$(BUILD)/tests/%.a: $(BUILD)/objects.txt
	@mkdir -p $(@D) && rm -f $@ && $(AR) qcs $@ $(filter %.o,$^)
$(BUILD)/objects.txt: always
	$(call remember,$(OBJECTS) $(wildcard tests/*.c tests/portable/*.c))

LINK_TEST = $(LINK) $(shell pkg-config --libs cmocka)
$(TOOLBOX_TESTS): %: %.o $(call objects_under,src/toolbox/)
	@$(LINK_TEST)
$(PORTABLE_TESTS): %: %.o $(CONSOLE_OBJECTS) $(BUILD)/tests/portable.a
	@$(LINK_TEST)
$(BUILD)/tests/test_%: $(BUILD)/tests/test_%.o $(CONSOLE_OBJECTS) $(BUILD)/tests/desktop.a
	@$(LINK_TEST)

# What a test program prints is kept, and shown whole only if it fails.
$(addsuffix .passed,$(call tests_that_match,\bwarmwheels[^ "]|WARMWHEELS|BUILD_FOLDER)): $(PROGRAM)
$(BUILD)/tests/%.passed: $(BUILD)/tests/% always
	@$< >$<.log 2>&1 || { cat $<.log; echo "$< failed"; exit 1; }
	@echo "  ok $(patsubst build/%,%,$<) ($$(grep -c '^\[       OK \]' $<.log))"

test: $(TESTS:=.passed)
	$(if $(TESTS),,$(error there is no tests/test_$(ONLY).c))
	@echo "$$(cat $(TESTS:=.log) | grep -c '^\[       OK \]') passed, 0 failed"

# ---- One build under the sanitizers serves both the tests and the fuzzers.

SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
MAKE_SANITIZED = $(call need_tool,clang)\
	LSAN_OPTIONS=suppressions=$(CURDIR)/tests/leaks.txt:print_suppressions=0 \
	$(MAKE) --no-print-directory BUILD=$(BUILD)/sanitize CC=clang \
	CFLAGS='-O1 -gline-tables-only $(SANITIZERS)'

.PHONY: sanitized
sanitize:
	+@$(MAKE_SANITIZED) test
fuzz:
	+@$(MAKE_SANITIZED) run-fuzzers
sanitized:
	+@$(MAKE_SANITIZED) test run-fuzzers

# The long runs that the tests only sample: 100,000 random frames of each cart under the
# sanitizers, and all the rivals' races.
soak:
	@WARMWHEELS_SOAK=1 $(MAKE) --no-print-directory sanitize ONLY=every_cart
	@WARMWHEELS_SOAK=1 $(MAKE) --no-print-directory test ONLY='race* problems'

# ---- The pinned hashes under two compilers and two levels of optimisation. A build that is
# already one of those four stands for it, and the others hold only the runtime and three carts.

SAME_BITS_OBJECTS := $(CONSOLE_OBJECTS) $(BUILD)/embedded.o $(call objects,tests/test_same_bits.c \
	tests/portable/escape.c $(wildcard carts/lessons/*_drift.c)) \
	$(call objects_under,src/runtime/timeline/ carts/race/ carts/popcalypse/)
$(BUILD)/tests/test_same_bits: $(SAME_BITS_OBJECTS)
	@$(LINK_TEST)

THIS_BUILD := $(CC)$(filter -O%,$(CFLAGS))
same-bits: $(addprefix same-bits/,clang-O2 gcc-O2 gcc-O0 clang-O0)
same-bits/$(THIS_BUILD): $(BUILD)/tests/test_same_bits.passed ;
same-bits/%: always
	$(call need_tool,$(firstword $(subst -, ,$*)))@$(MAKE) --no-print-directory BUILD=$(BUILD)/$* \
		CC=$(firstword $(subst -, ,$*)) CFLAGS=-$(lastword $(subst -, ,$*)) same-bits/$*

# ---- Each tests/fuzz/NAME.c feeds one parser, starting from our own files. The short run is
# seeded, and ends after 20,000 inputs or 3 s; FUZZ='-max_total_time=300' makes it a long one.

FUZZ ?= -seed=1 -runs=20000 -max_total_time=3
FUZZERS := $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard $(ONLY:%=tests/fuzz/%.c))))

.PHONY: run-fuzzers
run-fuzzers: $(FUZZERS:=.fuzzed)

# The counters that guide a fuzzer would slow the tests down, so the parsers are compiled again.
PARSERS := $(addprefix src/runtime/,base/text formats/ lua/cartridge timeline/input_ cart/journal \
	cart/settings cart/save_calls) $(addprefix src/studio/,lesson/ study/ link/ state/ playback/diagnostics \
	playback/line_table storage/ project/ session/) $(addprefix src/desktop/,files/png outputs/gif outputs/template screens/preferences) \
	carts/popcalypse/profile $(addprefix carts/race/,drive/ghost saves/ track/)
with_counters = $(foreach object,$(1),\
	$(if $(filter $(PARSERS:%=$(BUILD)/%%),$(object)),$(object:.o=.fuzz.o),$(object)))
$(BUILD)/%.fuzz.o: %.c $(BUILD)/flags.txt
	@mkdir -p $(@D) && $(COMPILE) -fsanitize=fuzzer-no-link

$(BUILD)/tests/fuzz.a: $(call with_counters,$(DESKTOP_TEST_OBJECTS))
$(FUZZERS): %: %.fuzz.o $(call with_counters,$(CONSOLE_OBJECTS)) $(BUILD)/tests/fuzz.a
	@$(LINK) -fsanitize=fuzzer

$(BUILD)/tests/fuzz/%.fuzzed: $(BUILD)/tests/fuzz/% always
	@mkdir -p $<.corpus
	@$< $(FUZZ) -max_len=8192 -timeout=20 -artifact_prefix=$<. $<.corpus \
		assets tests/data/formats tests/data/lua >$<.log 2>&1 || { tail -n 40 $<.log; exit 1; }
	@echo "  ok fuzz $*: $$(tail -n 1 $<.log)"

# ---- Each bench/bench_NAME.c is a program that prints rows of the one table.

BENCHES := $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard $(ONLY:%=bench/bench_%.c))))
BENCH_SUPPORT := $(call objects,$(filter-out bench/bench_%,$(wildcard bench/*.c)) \
	$(wildcard tests/harness.c tests/plain*.c))

ifneq ($(filter bench,$(MAKECMDGOALS)),)
$(call need,$(call has_header,chipmunk/chipmunk.h),Chipmunk2D)
endif

$(BUILD)/bench/bench_%: $(BUILD)/bench/bench_%.o $(BENCH_SUPPORT) $(OBJECTS)
	@$(LINK) -lchipmunk

bench: $(BENCHES) $(PROGRAM)
	@echo '| What | Ours | Beside a peer | Goal | |'
	@echo '|---|---|---|---|---|'
	@set -e; $(foreach bench,$(BENCHES),$(bench);)

# ---- The tutorial's pages and the pictures of docs/, made by the program's own code.

$(BUILD)/tools/tutorial: $(BUILD)/tools/tutorial.o $(OBJECTS)
	@$(LINK)

docs: $(BUILD)/tools/tutorial
	@$< docs

# ---- Style. FILES narrows each to some files.

FILES ?= $(filter %.c %.h,$(call files_under,src carts bench tools) $(wildcard tests/* tests/fuzz/* tests/portable/*))

format:
	$(call need_tool,clang-format)@clang-format -i $(FILES)

format-check:
	$(call need_tool,clang-format)@clang-format --dry-run -Werror $(FILES)

# The web's C is marked with attributes that only its own target knows.
wasm_lint_flags = $(if $(filter src/web/wasm/%,$(1)),-Wno-unknown-attributes -isystem $(STB_FOLDER))
# The analyzer follows a function's paths for this many steps. Nearly all of lint's time goes there.
ANALYZER_STEPS ?= 225000
lint: $(addprefix lint/,$(filter %.c,$(FILES)))
lint/%: always
	$(call need_tool,clang-tidy)@said=$$(clang-tidy --quiet $* -- $(PROJECT_FLAGS) $(call runtime_flag,$*) $(call wasm_lint_flags,$*) \
		-Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_STEPS) 2>&1) || \
		{ echo "$$said"; exit 1; }

rooms:
	@tools/rooms.sh
