# The site, and the parts that `warmwheels export` puts into a page. Included by the Makefile.

.PHONY: web web-parts site serve web-test web-lint web-bench

SITE := $(BUILD)/web
WASM := $(BUILD)/wasm
NODE_MODULES := src/web/node_modules

# A folder with lua/src and zlib in it. Left alone, they are fetched from Debian's source packages.
WEB_SOURCES ?= $(BUILD)/sources

ifneq ($(filter web serve web-test web-lint web-bench ci,$(MAKECMDGOALS)),)
$(call need_tool,clang)$(call need_tool,wasm-ld)$(call need_tool,npm)
$(call need,$(wildcard $(NODE_MODULES)/.package-lock.json),The folder node_modules)
endif

# ---- The console, without Lua, with it, and with the editors and links too. It holds no cart.

WASM_CC := clang --target=wasm32-wasi $(WASM_CODE) -D_Thread_local=
WASM_FLAGS := -std=c11 -fno-math-errno -Wall -Wextra -Wpedantic $(WERROR) -D_XOPEN_SOURCE=700 -Isrc
STB_FOLDER := $(shell pkg-config --variable=includedir stb 2>/dev/null)
LUA_FLAGS := -isystem $(WEB_SOURCES)/lua/src -isystem $(WEB_SOURCES)/zlib -DLUA_COMPAT_5_2 \
	-isystem $(STB_FOLDER) -DSTBI_NO_STDIO -DHAVE_ZLIB

PORTABLE := $(filter-out %/api_help.c %/images.c,$(wildcard $(foreach room,\
	toolbox $(addprefix runtime/,base console formats cart timeline) $(addprefix studio/,figure playback state lesson study storage project session) web/wasm,src/$(room)/*.c)))
LUA_LIBRARY := $(addprefix lua/src/l,api auxlib baselib code corolib ctype debug do dump func gc lex \
	mathlib mem object opcodes parser state string strlib table tablib tm undump utf8lib vm zio) \
	$(addprefix zlib/,adler32 crc32 inffast inflate inftrees zutil)
wasm_objects = $(patsubst %.c,$(WASM)/%.o,$(1))

$(WEB_SOURCES)/lua/src/lua.h:
	@echo "  fetching the sources of Lua and zlib"
	@tools/fetch_sources.sh $(WEB_SOURCES)

# Every exported page carries the console, so what is not run for each pixel is built for size.
WASM_SIZE = $(if $(filter src/studio/% src/web/% src/runtime/formats/% src/runtime/timeline/% \
	src/runtime/cart/guide%,$<),-Oz)

$(WASM)/src/%.o: src/%.c | $(WEB_SOURCES)/lua/src/lua.h
	@mkdir -p $(@D)
	@echo "  cc $< (wasm)"
	@$(WASM_CC) $(WASM_SIZE) $(WASM_FLAGS) $(LUA_FLAGS) -DWARMWHEELS_RUNTIME -MMD -MP -c -o $@ $< \
		-fvisibility=$(if $(filter src/toolbox/%,$<),default,hidden)

# WASI has no setjmp.h. Lua includes it, but with lua_config.h it uses nothing from there.
$(WASM)/libraries/%.o: src/web/wasm/lua_config.h | $(WEB_SOURCES)/lua/src/lua.h
	@mkdir -p $(@D) && touch $(WASM)/libraries/setjmp.h
	@$(WASM_CC) -w $(LUA_FLAGS) -Isrc -I$(WASM)/libraries -include $< -c -o $@ $(WEB_SOURCES)/$*.c

$(WASM)/libraries/stb_image.o:
	@mkdir -p $(@D) && $(WASM_CC) -w $(LUA_FLAGS) -DNDEBUG -DSTB_IMAGE_IMPLEMENTATION -DSTBI_ONLY_PNG \
		-DSTBI_ONLY_GIF -DSTBI_NO_THREAD_LOCALS -DSTBI_MAX_DIMENSIONS=4096 -c -o $@ -xc $(STB_FOLDER)/stb_image.h

# Without -O here, since clang would then run any wasm-opt that happens to be installed.
WASM_LINK = clang --target=wasm32-wasi -mexec-model=reactor -o $@ $(filter %.o,$^) \
	-Wl,--export-dynamic,--export-table,--growable-table,--export=__stack_pointer,--strip-all \
	-Wl,--compress-relocations,--stack-first,-z,stack-size=2097152 \
	$$(sed 's/\#.*//' src/web/wasm/libc.txt | xargs printf -- '-Wl,--export=%s ')

$(WASM)/console.wasm: $(call wasm_objects,$(PORTABLE) src/runtime/lua/missing.c) src/web/wasm/libc.txt
	@mkdir -p $(@D) && $(WASM_LINK)

WITH_LUA := $(patsubst %,$(WASM)/libraries/%.o,$(LUA_LIBRARY) stb_image) src/web/wasm/libc.txt \
		$(call wasm_objects,$(PORTABLE) src/web/wasm/images.c $(filter-out %/missing.c,$(wildcard src/runtime/lua/*.c)))
$(WASM)/console-lua.wasm: $(WITH_LUA)
	@mkdir -p $(@D) && $(WASM_LINK)

$(WASM)/studio.wasm: $(WITH_LUA) $(patsubst %,$(WASM)/libraries/zlib/%.o,compress deflate trees uncompr) \
		$(call wasm_objects,src/studio/lesson/api_help.c \
		$(wildcard $(patsubst %,src/%/*.c,studio/link studio/ui studio/editors studio/editors/* web/wasm/studio)))
	@mkdir -p $(@D) && $(WASM_LINK)

# ---- Each cart is a module of its own that shares the console's memory, as a user's cart is.

$(WASM)/carts/%.o: carts/%.c
	@mkdir -p $(@D)
	@clang $(SIDE_MODULE_FLAGS) $(WASM_FLAGS) $(CART_INCLUDES) -MMD -MP -c -o $@ $<

define cart_module
$(WASM)/carts/$(call cart_name,$(1)).wasm: $(call wasm_objects,$(if \
		$(filter carts/ carts/lessons/,$(dir $(1))),$(1),$(filter $(dir $(1))%.c,$(CART_FILES))))
	@mkdir -p $$(@D) && wasm-ld $(SIDE_MODULE_LINK) --strip-all -o $$@ $$^
endef
$(foreach main,$(CART_MAINS),$(eval $(call cart_module,$(main))))

# ---- The parts of a page

# A module spells out its zeros, so each is shipped as gzip, which the page unpacks. It is not named
# .gz, since some hosts would then unpack it on the way.
$(PARTS)/%.wasmz: $(WASM)/%.wasm
	@mkdir -p $(@D) && gzip -9 -n <$< >$@

$(PARTS)/%.notices: tools/notices.sh LICENSE | $(WEB_SOURCES)/lua/src/lua.h
	@mkdir -p $(@D) && $< $* $(WEB_SOURCES) >$@

# All that a cart may call is what the console exports: cart.h, the toolbox, and libc.txt's list.
$(PARTS)/console_exports.txt: $(WASM)/console.wasm
	@mkdir -p $(@D) && node -p "const wasm = new WebAssembly.Module(fs.readFileSync('$<')); \
		WebAssembly.Module.exports(wasm).map(({ name }) => ' ' + name + ' ').join('')" >$@

$(PARTS)/page.html: src/web/pages/export.html
	@mkdir -p $(@D) && cp $< $@

PAGE_CODE := $(call files_under,src/web/pages) src/web/package-lock.json
ESBUILD := $(NODE_MODULES)/.bin/esbuild --bundle --minify --target=es2022 --log-level=warning $(PAGE_CONSTANTS)

$(PARTS)/export.js $(PARTS)/player.css: $(PAGE_CODE)
	@$(ESBUILD) src/web/pages/export.ts src/web/pages/player.css --outdir=$(PARTS)

CART_MODULES := $(foreach main,$(CART_MAINS),$(PARTS)/carts/$(call cart_name,$(main)).wasmz)
ALL_PARTS := $(CART_MODULES) $(addprefix $(PARTS)/,console_exports.txt page.html export.js player.css \
	console.wasmz console.notices console-lua.wasmz console-lua.notices)
web-parts: $(ALL_PARTS)

# ---- The site

web: all site

$(BUILD)/tools/site: $(call objects,$(wildcard src/web/site/*.c)) $(OBJECTS)
	@mkdir -p $(@D) && $(LINK)

FOR_NODE := --minify=false --platform=node --format=esm --packages=external
$(BUILD)/tools/%.mjs: src/web/site/%.ts
	@$(ESBUILD) $(FOR_NODE) --tsconfig-raw={} --outfile=$@ $< && ln -sfn $(abspath $(NODE_MODULES)) $(@D)/node_modules

$(BUILD)/compiler/index.json: $(BUILD)/tools/compiler.mjs $(NODE_MODULES)/@yowasp/clang/package.json
	@node $< $(NODE_MODULES)/@yowasp/clang/gen $(@D)

PAGES := $(ESBUILD) --format=esm --external:./compiler/* --outdir=$(SITE)
site: $(BUILD)/tools/site $(ALL_PARTS) $(PARTS)/studio.wasmz $(BUILD)/compiler/index.json \
		$(BUILD)/tools/manual.mjs $(BUILD)/tools/offline.mjs
	@rm -rf $(SITE) && mkdir -p $(SITE)/carts $(SITE)/export
	@cp $(PARTS)/*.wasmz src/web/site/manifest.json $(SITE) && cp $(CART_MODULES) $(SITE)/carts
	@cp $(PARTS)/*.notices $(PARTS)/export.js $(PARTS)/player.css $(SITE)/export
	@cp $(PARTS)/page.html $(SITE)/export/page.txt
	@tools/notices.sh site $(WEB_SOURCES) >$(SITE)/notices.txt
	@cp packaging/warmwheels.svg $(SITE)/icon.svg
	@cp -r $(BUILD)/compiler $(SITE)
	@$(PAGES) --splitting $(addprefix src/web/pages/,game_page.ts lesson_page.ts toolbox_page.ts editor.ts site.css make.css)
	@$(PAGES) $(addprefix src/web/pages/,make_page.ts play_page.ts manual_page.ts compiler_worker.ts offline.ts)
	@$(ESBUILD) --outdir=$(SITE) src/web/worker/service_worker.ts
	@$< $(SITE) && rm -r $(SITE)/scratch
	@node $(BUILD)/tools/manual.mjs $(SITE) && node $(BUILD)/tools/offline.mjs $(SITE)
	@echo "Built the site in $(SITE)"

PORT ?= 8080
serve: web
	@$(NODE_MODULES)/.bin/esbuild --servedir=$(SITE) --serve=127.0.0.1:$(PORT) --watch=forever

# ---- Checks. They drive chromium and firefox-esr, or what CHROMIUM and FIREFOX name.
# The tests are one program, so that they share a browser. ONLY=games runs tests/web/games.test.ts.

WEB_TESTS := $(BUILD)/web-tests
$(WEB_TESTS): web
	@$(ESBUILD) $(FOR_NODE) --outfile=$@/bench.mjs bench/web.ts
	@printf 'import "./%s";' $(wildcard $(ONLY:%=tests/web/%.test.ts)) | $(ESBUILD) $(FOR_NODE) --outfile=$@/tests.mjs
	@$(ESBUILD) tests/web/in_page.ts --outdir=$@
	@ln -sfn $(abspath $(NODE_MODULES)) $@/node_modules

web-test: $(WEB_TESTS)
	@BUILD=$(BUILD) node --test --test-reporter=spec $(WEB_TESTS)/tests.mjs

web-bench: $(WEB_TESTS)
	@BUILD=$(BUILD) node $(WEB_TESTS)/bench.mjs

web-lint:
	@$(NODE_MODULES)/.bin/tsc --noEmit -p src/web && $(NODE_MODULES)/.bin/tsc --noEmit -p src/web/worker
	@$(NODE_MODULES)/.bin/eslint -c src/web/eslint.config.js src/web/pages src/web/site src/web/worker tests/web bench/*.ts

-include $(filter %.d,$(call files_under,$(WASM)))
