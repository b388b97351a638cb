-- title:  Acorn Hill
-- script: lua
-- button left: Run
-- button right: Run
-- button down: Drop
-- button a: Jump

-- Run to the burrow, and take the acorns with you.
-- Change something, and the game goes on from where you stand.

-- TIC-80 lacks the inspector's two calls. With these lines it runs the cart.
local watch = watch or function() end
local tweak = tweak or function(name, default) return default end

local DOWN, LEFT, RIGHT, BTN_A = 1, 2, 3, 4
local BLACK, PLUM, NAVY, FOREST, BLUE, CYAN, WHITE = 0, 1, 2, 5, 8, 13, 15
local JUMP_SOUND, ACORN_SOUND, STOMP_SOUND, HURT_SOUND, HOME_SOUND = 0, 1, 2, 3, 4
local PLAYING, HURT, HOME, WON = 0, 1, 2, 3

-- What a tile does is set by its flags, in the Sprites tab.
local SOLID, PLANK, SHARP, GOAL = 0, 1, 2, 3
-- These tiles are taken off the map as the game is played.
local ACORN_TILE, START_TILE, BEETLE_TILE = 16, 17, 18

-- The levels lie one below the other on the map. A tile is 8 pixels.
local TILE, COLUMNS, ROWS = 8, 90, 17
local LEVELS = {
  [0] = { name = "Acorn Hill", sky = CYAN, far = BLUE, near = FOREST },
  [1] = { name = "Moon Rocks", sky = NAVY, far = PLUM, near = BLACK, is_night = true },
}
local GRACE_FRAMES, PAUSE_FRAMES = 6, 45

local scene, scene_age, level, acorns, acorns_at_start, view_x, hero, beetles

local function play_sound(sound)
  sfx(sound, nil, 60, 3)
end

local function level_top(number)
  return number * ROWS * TILE
end

-- ---- The map

local function has_flag(column, row, flag)
  if column < 0 or column >= COLUMNS then return flag == SOLID end
  return fget(mget(column, row), flag)
end

-- The first cell under a box { x, y, w, h } that passes a test, or nil.
local function find_cell(box, test)
  for column = box.x // TILE, math.ceil((box.x + box.w) / TILE) - 1 do
    for row = box.y // TILE, math.ceil((box.y + box.h) / TILE) - 1 do
      if test(column, row) then return column, row end
    end
  end
end

local function touches(box, flag)
  return find_cell(box, function(column, row) return has_flag(column, row, flag) end)
end

-- Takes one such tile from under a box, and gives the middle of its bottom edge.
local function take(box, tile)
  local column, row = find_cell(box, function(x, y) return mget(x, y) == tile end)
  if not column then return end
  mset(column, row, 0)
  return (column + 0.5) * TILE, (row + 1) * TILE
end

-- Copies the map from the cart again, as it was drawn.
local function map_restore()
  sync(4)
end

-- ---- The hero

local function run()
  local speed = tweak("speed", 1.4, 0, 4) -- pixels a frame
  local grip = tweak("grip", 0.25, 0, 1) -- share of the change, a frame

  local direction = (btn(RIGHT) and 1 or 0) - (btn(LEFT) and 1 or 0)
  if direction ~= 0 then hero.faces_left = direction < 0 end
  hero.vx = hero.vx + (direction * speed - hero.vx) * grip
  if math.abs(hero.vx) < 0.01 then hero.vx = 0 end

  hero.x = hero.x + hero.vx
  local column = touches(hero, SOLID)
  if column then
    hero.x = hero.vx > 0 and column * TILE - hero.w or (column + 1) * TILE
    hero.vx = 0
  end
end

-- A jump still works just after a ledge, and a press just before landing.
local function jump()
  local speed = tweak("jump", 3.5, 0, 8) -- pixels a frame, upward

  hero.ground_grace = hero.is_on_ground and GRACE_FRAMES or math.max(hero.ground_grace - 1, 0)
  hero.jump_grace = btnp(BTN_A) and GRACE_FRAMES or math.max(hero.jump_grace - 1, 0)
  if hero.ground_grace > 0 and hero.jump_grace > 0 then
    hero.vy, hero.ground_grace, hero.jump_grace = -speed, 0, 0
    play_sound(JUMP_SOUND)
  end
end

-- A plank stops only feet that were above it a frame ago.
local function fall()
  local gravity = tweak("gravity", 0.19, 0, 1) -- speed gained a frame

  -- Letting go on the way up makes for a smaller jump.
  if hero.vy < 0 and not btn(BTN_A) then gravity = gravity * 2.5 end
  hero.vy = math.min(hero.vy + gravity, 4)

  local old_feet = hero.y + hero.h
  hero.y = hero.y + hero.vy
  local _, row = find_cell(hero, function(column, row)
    local can_land = row * TILE >= old_feet and not btn(DOWN)
    return has_flag(column, row, SOLID) or (can_land and has_flag(column, row, PLANK))
  end)
  hero.is_on_ground = row ~= nil and hero.vy > 0
  if row then
    hero.y = hero.vy > 0 and row * TILE - hero.h or (row + 1) * TILE
    hero.vy = 0
  end
end

-- ---- The beetles

-- Each turns round at a wall, and where the floor ahead of it ends.
local function walk(beetle)
  local speed = tweak("beetle_speed", 0.35, 0, 2) -- pixels a frame
  local column = (beetle.x + 3 + 4 * beetle.direction) // TILE
  local row = beetle.y // TILE
  local has_floor = has_flag(column, row + 1, SOLID) or has_flag(column, row + 1, PLANK)
  if has_flag(column, row, SOLID) or not has_floor then beetle.direction = -beetle.direction end
  beetle.x = beetle.x + speed * beetle.direction
end

local function overlaps(a, b)
  return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h
end

-- Removes one that the hero lands on. Says whether another bites.
local function meet_beetles()
  for i = #beetles, 1, -1 do
    walk(beetles[i])
    if overlaps(beetles[i], hero) then
      if hero.vy <= 0 then return true end
      table.remove(beetles, i)
      hero.vy = -3
      play_sound(STOMP_SOUND)
    end
  end
end

-- ---- The game

local function change_scene(new_scene)
  scene, scene_age = new_scene, 0
end

-- Playing changes the map, so each try begins with the map as it was drawn.
local function start_level(number)
  map_restore()
  level, acorns, view_x, beetles = number, acorns_at_start, 0, {}
  local all = { x = 0, y = level_top(level), w = COLUMNS * TILE, h = ROWS * TILE }
  local x, y = take(all, START_TILE)
  hero = { x = x - 3.5, y = y - 13, w = 7, h = 13, vx = 0, vy = 0, ground_grace = 0, jump_grace = 0 }
  for x, y in function() return take(all, BEETLE_TILE) end do
    table.insert(beetles, { x = x - 3, y = y - 6, w = 6, h = 6, direction = -1 })
  end
  change_scene(PLAYING)
end

function BOOT()
  acorns_at_start = 0
  start_level(0)
  music(0)
end

local function play()
  run()
  jump()
  fall()
  if take(hero, ACORN_TILE) then
    acorns = acorns + 1
    play_sound(ACORN_SOUND)
  end

  local feet = { x = hero.x + 2, y = hero.y + 8, w = 3, h = 2 } -- so that a near miss is a miss
  if meet_beetles() or hero.y > level_top(level + 1) or touches(feet, SHARP) then
    play_sound(HURT_SOUND)
    change_scene(HURT)
  elseif hero.is_on_ground and touches(feet, GOAL) then
    play_sound(HOME_SOUND)
    acorns_at_start = acorns
    change_scene(LEVELS[level + 1] and HOME or WON)
  end
end

-- ---- Drawing

-- Two waves of different lengths add up to hills that do not seem to repeat.
local function draw_hills(scroll, y, color)
  for x = 0, 239 do
    local along = x + scroll
    rect(x, y - 9 * math.sin(along / 31) - 4 * math.sin(along / 13 + y), 1, 136, color)
  end
end

-- What is far away scrolls by a smaller share of the view's way.
local function draw_backdrop(look)
  local CLOUD_SPRITE, MOON_SPRITE = 64, 68
  cls(look.sky)
  if look.is_night then
    for i = 0, 39 do pix(i * 97 % 240, i * i * 7 % 67, i % 3 > 0 and BLUE or WHITE) end
    spr(MOON_SPRITE, 196, 14, BLACK, 1, 0, 0, 2, 2)
  else
    for i = 0, 4 do
      spr(CLOUD_SPRITE, 14 + i * 71 - view_x / 8, 6 + i * 23 % 40, BLACK, 1, 0, 0, 4, 2)
    end
  end
  draw_hills(view_x / 4, 74, look.far)
  draw_hills(view_x / 2, 100, look.near)
end

-- The steps go by the distance run, so the feet never slide.
local function draw_hero(left, top)
  local STAND_SPRITE, RUN_SPRITE, JUMP_SPRITE = 96, 98, 102
  local sprite = math.abs(hero.vx) > 0.2 and RUN_SPRITE + hero.x // 9 % 2 * 2 or STAND_SPRITE
  spr(hero.is_on_ground and sprite or JUMP_SPRITE, hero.x - left - (hero.faces_left and 2 or 7),
    hero.y - top - 3, BLACK, 1, hero.faces_left and 1 or 0, 0, 2, 2)
end

local function print_centred(text, y, scale)
  local x = 120 - print(text, 0, -99, WHITE, false, scale) // 2
  print(text, x + 1, y + 1, PLUM, false, scale)
  print(text, x, y, WHITE, false, scale)
end

local function draw()
  local left, top = view_x // 1, level_top(level)
  draw_backdrop(LEVELS[level])
  map(0, level * ROWS, COLUMNS, ROWS, -left, 0, BLACK)
  for _, beetle in ipairs(beetles) do
    spr(BEETLE_TILE + beetle.x // 3 % 2, beetle.x - left - 1, beetle.y - top - 2, BLACK, 1,
      beetle.direction > 0 and 1 or 0)
  end
  if scene ~= HURT or scene_age // 4 % 2 == 0 then draw_hero(left, top) end

  rect(12, 3, 15, 9, PLUM)
  spr(ACORN_TILE, 4, 3, BLACK)
  print(string.format("%02d", acorns), 14, 5, WHITE)
  if scene == PLAYING and scene_age < 120 then print_centred(LEVELS[level].name, 54, 2) end
  if scene == WON then
    print_centred("Home with " .. acorns .. " acorns", 30, 2)
    print_centred("Z plays again", 50, 1)
  end
end

function TIC()
  scene_age = scene_age + 1
  if scene == PLAYING then
    play()
  elseif scene_age > PAUSE_FRAMES and scene ~= WON then
    start_level(scene == HOME and level + 1 or level)
  elseif scene_age > PAUSE_FRAMES and btnp(BTN_A) then
    BOOT()
  end

  -- The view goes a tenth of the way to the hero in each frame.
  local wanted = math.max(0, math.min(hero.x + hero.w / 2 - 120, COLUMNS * TILE - 240))
  view_x = view_x + (wanted - view_x) * 0.1
  draw()

  watch("x", hero.x)
  watch("y", hero.y)
  watch("level", level)
  watch("acorns", acorns)
  watch("scene", scene)
end
