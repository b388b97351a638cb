-- Looks into a running Lua cart for the studio: src/studio/state/ calls it, and
-- lua_cart_run_script in src/runtime/lua/lua_cart.h says what `tools` holds. Its globals are the
-- console's own, whatever the cart has done to them.
local tools, command = ...
local cart = tools.globals
local built_in = _ENV

local function is_constant(key)
  return type(key) == "string" and key:find("^%u[%u%d_]*$") ~= nil
end

-- Numbers come first, and names in capitals last, since those seldom change.
local function sorted_keys(t)
  local keys = {}
  for key in next, t do
    if type(key) == "number" or type(key) == "string" then keys[#keys + 1] = key end
  end
  table.sort(keys, function(a, b)
    if type(a) ~= type(b) then return type(a) == "number" end
    if is_constant(a) ~= is_constant(b) then return is_constant(b) end
    return a < b
  end)
  return keys
end

local function is_own_global(name, value)
  return name ~= "_G" and not rawequal(value, rawget(built_in, name))
end

-- Calls visit(fn, index, name, value) for each upvalue of each function that a world's globals and
-- modules lead to, the nearest first. A file's locals live on only as such upvalues.
local function each_upvalue(globals, modules, visit)
  local TABLE_DEPTH = 3
  local queue, depths, at = {globals, modules}, {[globals] = 0, [modules] = 0}, 1
  local function add(value, depth)
    local is_wanted = type(value) == "function" or (type(value) == "table" and depth < TABLE_DEPTH)
    if is_wanted and not depths[value] then queue[#queue + 1], depths[value] = value, depth end
  end
  while queue[at] do
    local item = queue[at]
    if type(item) == "table" then
      for key, value in next, item do
        if type(key) == "string" and not rawequal(value, rawget(built_in, key)) then
          add(value, depths[item] + 1)
        end
      end
    elseif tools.place(item) then
      for index = 1, 255 do
        local name, value = tools.upvalue(item, index)
        if not name then break end
        if name ~= "_ENV" then
          visit(item, index, name, value)
          add(value, 1)
        end
      end
    end
    at = at + 1
  end
end

-- Gives the locals' values and where each is held, both by "FILE NAME".
local function locals_of(globals, modules)
  local values, cells = {}, {}
  each_upvalue(globals, modules, function(fn, index, name, value)
    local key = tools.place(fn):match("^(.*):") .. " " .. name
    local id = select(3, tools.upvalue(fn, index))
    if not cells[key] then values[key], cells[key] = value, {id = id, name = name} end
    if cells[key].id == id then table.insert(cells[key], {fn, index}) end
  end)
  return values, cells
end

-- ---- The rows of the tree, in the form that state_rows.c reads

local function rows(open, only, limit)
  local NUMBER, BOOL, TEXT, OTHER, STRUCT, ARRAY = 0, 1, 3, 4, 5, 6
  local MAX_DEPTH, HASHED_VALUES = 50, 200
  local lines, ancestors = {}, {[cart] = true}

  local function field(text)
    return "=" .. text:gsub("[%c%s%%#\128-\255]", function(byte)
      return string.format("%%%02X", byte:byte())
    end)
  end

  local function text_of(value)
    if math.type(value) == "float" then return string.format("%.14g", value) end
    if type(value) == "string" then return value end
    if type(value) == "number" or type(value) == "boolean" then return tostring(value) end
    return "a " .. (type(value) == "thread" and "coroutine" or type(value))
  end

  -- Enough of what a table holds to tell that it has changed.
  local function add_contents(parts, value, depth)
    if type(value) ~= "table" then parts[#parts + 1] = text_of(value) return end
    for _, inner in next, depth < 3 and value or {} do
      if #parts > HASHED_VALUES then return end
      add_contents(parts, inner, depth + 1)
    end
  end

  local function describe(value)
    if type(value) ~= "table" then
      return ({number = NUMBER, boolean = BOOL, string = TEXT})[type(value)] or OTHER, text_of(value)
    end
    if ancestors[value] then return OTHER, "a table that holds this one" end
    local count = 0
    for _ in next, value do count = count + 1 end
    local x, y, plural = rawget(value, "x"), rawget(value, "y"), count == 1 and "" or "s"
    if count == rawlen(value) then return ARRAY, count .. " item" .. plural end
    if count == 2 and type(x) == "number" and type(y) == "number" then
      return STRUCT, string.format("(%.5g, %.5g)", x, y)
    end
    return STRUCT, count .. " field" .. plural
  end

  local function add_children(t, parent, depth)
    for _, key in ipairs(sorted_keys(t)) do
      local value = rawget(t, key)
      local is_name = type(key) == "string" and key:match("^[%a_][%w_]*$")
      local prefix = is_name and parent ~= "" and parent .. "." or parent
      local path = prefix .. (is_name and key or "[" .. text_of(key) .. "]")
      local is_on_the_way = only:sub(1, #path) == path and only:match("^[.[]", #path + 1)
      if #lines >= limit then return end
      if type(value) ~= "function" and (only == "" or only == path or is_on_the_way) then
        local kind, text = describe(value)
        local is_open = only == "" and (open == "" or open:find("\n" .. path .. "\n", 1, true))
        is_open = kind >= STRUCT and depth < MAX_DEPTH and (is_open or is_on_the_way)
        local contents = {text}
        if open ~= "" or only == path then add_contents(contents, value, 0) end
        lines[#lines + 1] = table.concat({depth, kind, is_open and 1 or 0, #prefix, field(path),
                                          field(text), field(table.concat(contents, ","))}, " ")
        if is_open then
          ancestors[value] = true
          add_children(value, path, depth + 1)
          ancestors[value] = nil
        end
      end
    end
  end

  local top = {}
  local values, cells = locals_of(cart, package.loaded)
  for _, key in ipairs(sorted_keys(cells)) do
    if not rawequal(values[key], rawget(built_in, cells[key].name)) then
      top[cells[key].name] = values[key]
    end
  end
  for name, value in next, cart do
    if is_own_global(name, value) then top[name] = value end
  end
  add_children(top, "", 0)
  return table.concat(lines, "\n")
end

-- ---- Carrying data across to new code
--
-- The old code and the new each run their top level in a world of their own. Only what differs
-- between those two is brought into the live one, and only where play has not changed it: so a new
-- speed applies at once, and a new starting place does not move the player.

local function run_top_level(source, read_module)
  local world = {globals = {}, modules = {}, chunks = {}, sources = {}}
  local function run(text, name, ...)
    local chunk, why = load(text, name, "t", world.globals)
    if not chunk then error(why, 0) end
    world.chunks[#world.chunks + 1] = chunk
    return chunk(...)
  end
  for name, value in next, built_in do world.globals[name] = value end
  world.globals._G = world.globals
  function world.globals.require(name)
    local stem = name:gsub("%.", "/")
    for _, file in ipairs{stem .. ".lua", stem .. "/init.lua"} do
      local text = not world.modules[name] and read_module(file)
      if text then
        world.sources[file] = text
        world.modules[name] = run(text, tools.folder .. file, name) or true
      end
    end
    if world.modules[name] then return world.modules[name] end
    local is_found, library = pcall(require, name)
    return is_found and library or error(library, 2)
  end
  tools.rewind()
  run(source, tools.chunk)
  world.globals.require = nil
  world.locals, world.cells = locals_of(world.globals, world.modules)
  return world
end

local function is_lua_function(value)
  return type(value) == "function" and tools.place(value)
end

-- Calls visit(value) once for each table and Lua function that some tables lead to. What it gives
-- is stored in the value's place.
local function visit_all(roots, visit)
  local queue, seen = {roots}, {[built_in] = true, [package] = true}
  local function follow(value)
    if value == nil or value ~= value then return value end
    value = visit(value)
    if (type(value) == "table" or is_lua_function(value)) and not seen[value] then
      seen[value], queue[#queue + 1] = true, value
    end
    return value
  end
  while #queue > 0 do
    local item = table.remove(queue)
    if type(item) == "table" then
      for key, value in next, item do rawset(item, key, follow(value)) end
      local metatable = getmetatable(item)
      if type(metatable) == "table" then pcall(setmetatable, item, follow(metatable)) end
    else
      for index = 1, 255 do
        local name, value = tools.upvalue(item, index)
        if not name then break end
        tools.set_upvalue(item, index, follow(value))
      end
    end
  end
end

-- The new function for each place at which the old code defined just one. Play may have left such
-- a function anywhere: as the present scene, say, or in an object's metatable.
local function successors_by_place(old, new)
  local successors, seen = {}, {}
  local function pair(before, after)
    if rawequal(before, after) then return end
    local place = is_lua_function(before)
    if place and is_lua_function(after) then
      successors[place] = (successors[place] == nil or successors[place] == after) and after
    elseif type(before) == "table" and type(after) == "table" and not seen[before] then
      seen[before] = true
      for key, value in next, before do pair(value, rawget(after, key)) end
      pair(getmetatable(before), getmetatable(after))
    end
  end
  pair({old.globals, old.modules, old.locals}, {new.globals, new.modules, new.locals})
  return successors
end

local function carry(old_source, new_source)
  local old = run_top_level(old_source, function(file) return tools.sources[file] end)
  local new = run_top_level(new_source, tools.read_module)
  old.globals._G, new.globals._G = nil, nil
  local replaced = {[new.globals] = cart} -- the live table for each of the new world's
  local successors, is_new = successors_by_place(old, new), {}
  visit_all({new.globals, new.modules}, function(value)
    is_new[value] = true
    return value
  end)

  local function are_same(a, b)
    if type(a) ~= "function" or type(b) ~= "function" then return rawequal(a, b) or (a ~= a and b ~= b) end
    return rawequal(a, b) or (tools.place(a) and tools.place(a) == tools.place(b))
  end

  local merge_tables
  local function merged(live, before, after)
    if type(live) == "table" and type(before) == "table" and type(after) == "table" then
      if not replaced[after] and not rawequal(live, after) then
        replaced[after] = live
        merge_tables(live, before, after)
        merged(getmetatable(live), getmetatable(before), getmetatable(after))
      end
      return live
    end
    if are_same(live, before) then return after end
    return live
  end
  function merge_tables(live, before, after)
    for _, t in ipairs{after, before} do
      for key in next, t do
        if t == after or rawget(after, key) == nil then
          rawset(live, key, merged(rawget(live, key), rawget(before, key), rawget(after, key)))
        end
      end
    end
  end

  local live_locals, live_cells = locals_of(cart, package.loaded)
  merge_tables(cart, old.globals, new.globals)
  merge_tables(package.loaded, old.modules, new.modules)
  for key, cell in next, new.cells do
    local holder = live_cells[key] and live_cells[key][1]
    if holder then
      tools.set_upvalue(holder[1], holder[2], merged(live_locals[key], old.locals[key], new.locals[key]))
      for _, user in ipairs(cell) do tools.share_upvalue(user[1], user[2], holder[1], holder[2]) end
    end
  end
  for _, chunk in ipairs(new.chunks) do tools.set_upvalue(chunk, 1, cart) end
  for file, text in next, new.sources do tools.sources[file] = text end

  local has_coroutine = false
  visit_all({cart, package.loaded}, function(value)
    has_coroutine = has_coroutine or (type(value) == "thread" and coroutine.status(value) ~= "dead")
    return replaced[value] or (not is_new[value] and successors[is_lua_function(value)]) or value
  end)
  return has_coroutine and "a coroutine goes on in the old code until it ends\n" or ""
end

if command == "carry" then return carry(select(3, ...)) end
local open, only, limit = select(3, ...)
return rows(open, only, tonumber(limit))
