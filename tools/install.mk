# Installing, and the source archive. Included by the Makefile.

.PHONY: install uninstall dist install-check

ROOT = $(DESTDIR)$(PREFIX)
TOOLBOX_LIBRARY := $(BUILD)/libwarmwheels-toolbox.a
TOOLBOX_HEADERS := $(wildcard src/toolbox/*.h)

# WHERE:WHAT, under the prefix.
INSTALLED := lib:$(TOOLBOX_LIBRARY) lib/pkgconfig:$(BUILD)/warmwheels-toolbox.pc \
	$(addprefix include/warmwheels/toolbox:,$(TOOLBOX_HEADERS)) \
	share/man/man1:packaging/warmwheels.1 share/applications:packaging/warmwheels.desktop \
	share/icons/hicolor/scalable/apps:packaging/warmwheels.svg $(addprefix share/doc/warmwheels:,LICENSE $(FONT_NOTICES))
where = $(firstword $(subst :, ,$(1)))
what = $(lastword $(subst :, ,$(1)))

$(TOOLBOX_LIBRARY): $(call objects,$(wildcard src/toolbox/*.c))
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/warmwheels-toolbox.pc: always
	@mkdir -p $(@D)
	@printf '%s\n' "prefix=$$(printf %s "$(PREFIX)" | sed 's/ /\\ /g')" 'Name: warmwheels-toolbox' \
		'Description: Vectors, angles, facings, transforms and collisions for 2D games' \
		'Version: $(VERSION)' 'Cflags: -I$${prefix}/include' \
		'Libs: -L$${prefix}/lib -lwarmwheels-toolbox -lm' >$@

install: $(PROGRAM) $(FONT_NOTICES) $(TOOLBOX_LIBRARY) $(BUILD)/warmwheels-toolbox.pc
	@install -d "$(ROOT)/bin" $(foreach item,$(INSTALLED),"$(ROOT)/$(call where,$(item))")
	@install -m 755 $(PROGRAM) "$(ROOT)/bin"
	@set -e; $(foreach item,$(INSTALLED),install -m 644 $(call what,$(item)) "$(ROOT)/$(call where,$(item))";)
	@echo "Installed $(ROOT)/bin/warmwheels"

uninstall:
	@rm -f "$(ROOT)/bin/warmwheels" \
		$(foreach item,$(INSTALLED),"$(ROOT)/$(call where,$(item))/$(notdir $(call what,$(item)))")
	@rmdir "$(ROOT)/include/warmwheels/toolbox" "$(ROOT)/include/warmwheels" \
		"$(ROOT)/share/doc/warmwheels" 2>/dev/null || true

# By name, not by git, so that an archive can make an archive.
ARCHIVE := warmwheels-$(VERSION)
dist:
	@rm -rf $(BUILD)/$(ARCHIVE) && mkdir -p $(BUILD)/$(ARCHIVE)
	@tar --exclude=node_modules -cf - Makefile README.md LICENSE .ci .clang-format .clang-tidy \
		assets bench carts docs packaging src tests tools | tar -C $(BUILD)/$(ARCHIVE) -xf -
	@tar -C $(BUILD) -czf $(BUILD)/$(ARCHIVE).tar.gz $(ARCHIVE)
	@rm -rf $(BUILD)/$(ARCHIVE)
	@echo "Made $(BUILD)/$(ARCHIVE).tar.gz"

install-check: $(PROGRAM)
	@MAKE='$(MAKE)' PROGRAM=$(PROGRAM) tools/install_check.sh
