-- title:  Ghost Town
-- script: lua
-- button up: Drive
-- button down: Reverse
-- button left: Steer
-- button right: Steer
-- button a: Start

-- Collect ten coins, though each one wakes a ghost.
-- Change something, and the game goes on from where you stand.

-- TIC-80 lacks the inspector's two calls. With these lines it runs the cart.
local watch = watch or function() end
local tweak = tweak or function(name, default) return default end

local COLUMNS, ROWS, TILE = 60, 34, 8 -- the town; a tile is 8 pixels
local COINS_TO_WIN = 10
local CAR_SPRITE, COIN_SPRITE, GHOST_SPRITE = 32, 34, 36
local BUMP_SOUND, COIN_SOUND, WIN_SOUND, LOSE_SOUND = 0, 1, 2, 3
local TITLE, PLAYING, WON, LOST = 0, 1, 2, 3
local UP, DOWN, LEFT, RIGHT, BTN_A = 0, 1, 2, 3, 4
local BLACK, BLUE, SILVER, YELLOW, WHITE = 0, 8, 10, 14, 15

-- Angles are radians, clockwise from up.
local car = {x = 120, y = 68, vx = 0, vy = 0, angle = 0}
local coin = {x = 0, y = 0, age = 0} -- age: frames since it appeared
local ghosts = {} -- one for each coin taken
local camera = {x = 0, y = 0} -- the point of the town at the top left
local scene, score, frame = TITLE, 0, 0

local function from_angle(length, angle)
  return length * math.sin(angle), -length * math.cos(angle)
end

local function angle_to(from, to)
  return math.atan(to.x - from.x, from.y - to.y)
end

local function distance(a, b)
  return math.sqrt((b.x - a.x) ^ 2 + (b.y - a.y) ^ 2)
end

local function drive()
  local turn = tweak("turn", 0.07, 0, 0.2) -- radians a frame
  local thrust = tweak("thrust", 0.1, 0, 0.3) -- speed gained a frame
  local friction = tweak("friction", 0.95, 0, 1) -- share of speed kept

  if btn(LEFT) then car.angle = car.angle - turn end
  if btn(RIGHT) then car.angle = car.angle + turn end
  local push_x, push_y = from_angle(thrust, car.angle)
  if btn(UP) then car.vx, car.vy = car.vx + push_x, car.vy + push_y end
  if btn(DOWN) then car.vx, car.vy = car.vx - push_x, car.vy - push_y end
  car.vx, car.vy = car.vx * friction, car.vy * friction
end

-- Keeps the car in the middle of the screen, but never looks out of town.
local function follow_car()
  local x, y = math.floor(car.x) - 120, math.floor(car.y) - 68
  camera.x = math.max(0, math.min(x, COLUMNS * TILE - 240))
  camera.y = math.max(0, math.min(y, ROWS * TILE - 136))
end

-- A point is in a wall if its tile has flag 0, or is outside the town.
local function is_wall(x, y)
  local column, row = math.floor(x / TILE), math.floor(y / TILE)
  if column < 0 or column >= COLUMNS then return true end
  if row < 0 or row >= ROWS then return true end
  return fget(mget(column, row), 0)
end

local function play(sound)
  sfx(sound, nil, 60, 3) -- its own note, for 60 frames, on channel 3
end

-- To the walls, the car is a box just under a tile wide that never turns.
local function car_fits(x, y)
  return not (is_wall(x - 3.9, y - 3.9) or is_wall(x + 3.9, y - 3.9)
    or is_wall(x - 3.9, y + 3.9) or is_wall(x + 3.9, y + 3.9))
end

-- Moving along x and then along y lets the car slide along a wall.
local function move_car()
  local before = {x = car.vx, y = car.vy}
  if not car_fits(car.x + car.vx, car.y) then car.vx = 0 end
  car.x = car.x + car.vx
  if not car_fits(car.x, car.y + car.vy) then car.vy = 0 end
  car.y = car.y + car.vy
  local speed_lost = distance(before, {x = car.vx, y = car.vy})
  if speed_lost > 0.6 then play(BUMP_SOUND) end
end

-- The point on the screen that lies a length and an angle from the car.
local function beside_car(length, angle)
  local dx, dy = from_angle(length, angle)
  return car.x - camera.x + dx, car.y - camera.y + dy
end

-- spr makes only quarter turns, so the car is drawn as two triangles.
local function draw_car()
  local reach = 8 * math.sqrt(2) -- from its centre to a corner
  local x1, y1 = beside_car(reach, car.angle - math.pi / 4)
  local x2, y2 = beside_car(reach, car.angle + math.pi / 4)
  local x3, y3 = beside_car(reach, car.angle + math.pi * 3 / 4)
  local x4, y4 = beside_car(reach, car.angle - math.pi * 3 / 4)
  local u, v = CAR_SPRITE % 16 * 8, CAR_SPRITE // 16 * 8 -- on the sheet
  ttri(x1, y1, x2, y2, x3, y3, u, v, u + 16, v, u + 16, v + 16, 0, BLACK)
  ttri(x1, y1, x3, y3, x4, y4, u, v, u + 16, v + 16, u, v + 16, 0, BLACK)
end

-- Tries tiles at random until one is free, and not right beside the car.
local function place_coin()
  coin.age = 0
  repeat
    coin.x = math.random(1, COLUMNS - 2) * TILE + 4
    coin.y = math.random(1, ROWS - 2) * TILE + 4
  until distance(coin, car) > 80 and not is_wall(coin.x, coin.y)
end

local function collect_coin()
  coin.age = coin.age + 1
  if distance(car, coin) > 11 then return end

  -- A coin is worth 100 at first, and sinks to 10 as it lies there.
  score = score + math.max(10, 100 - coin.age // 6)
  if score > pmem(0) then pmem(0, score) end -- the best
  table.insert(ghosts, {x = coin.x, y = coin.y})
  place_coin()
  play(COIN_SOUND)
  if #ghosts == COINS_TO_WIN then
    scene = WON
    play(WIN_SOUND)
  end
end

-- The coin, and an arrowhead beside the car that points to it.
local function draw_coin()
  local sprite = COIN_SPRITE + coin.age // 12 % 2
  spr(sprite, coin.x - 4 - camera.x, coin.y - 4 - camera.y, BLACK)

  local angle = angle_to(car, coin)
  local tip_x, tip_y = beside_car(24, angle)
  local left_x, left_y = beside_car(15, angle - 0.18)
  local right_x, right_y = beside_car(15, angle + 0.18)
  tri(tip_x, tip_y, left_x, left_y, right_x, right_y, YELLOW)
end

local function start_game()
  -- The frame on which you press differs from game to game, and so do
  -- the coins. A replay presses on the same frame, and gets the same ones.
  math.randomseed(frame)
  car = {x = 120, y = 68, vx = 0, vy = 0, angle = math.pi / 2}
  ghosts = {}
  score = 0
  scene = PLAYING
  music(0)
  place_coin()
end

-- Printing off the screen measures the text without showing it.
local function print_centred(text, y, color, scale)
  local width = print(text, 0, -99, color, false, scale)
  print(text, 120 - width / 2, y, color, false, scale)
end

local function draw_card(heading, text)
  rect(30, 82, 180, 48, BLACK)
  rectb(31, 83, 178, 46, BLUE)
  print_centred(heading, 89, YELLOW, 2)
  print_centred(text, 106, WHITE, 1)
  print_centred("Arrows drive. Press Z.", 117, SILVER, 1)
end

-- The newest ghost takes a second to wake, so that you can get away.
local function is_awake(i)
  return i < #ghosts or coin.age > 60
end

-- Ghosts float straight at the car, through walls. Later ones are faster.
local function move_ghosts()
  for i, ghost in ipairs(ghosts) do
    if is_awake(i) then
      local dx, dy = from_angle(0.25 + 0.05 * i, angle_to(ghost, car))
      ghost.x, ghost.y = ghost.x + dx, ghost.y + dy
      if distance(ghost, car) < 7 then
        scene = LOST
        play(LOSE_SOUND)
      end
    end
  end
end

local function draw_ghosts()
  for i, ghost in ipairs(ghosts) do
    if is_awake(i) or coin.age // 4 % 2 == 1 then -- a waking one blinks
      local x, y = ghost.x - 8 - camera.x, ghost.y - 8 - camera.y
      local flip = ghost.x > car.x and 1 or 0
      spr(GHOST_SPRITE, x, y, BLACK, 1, flip, 0, 2, 2)
    end
  end
end

function TIC()
  frame = frame + 1
  if scene == PLAYING then
    drive()
    move_car()
    move_ghosts()
    collect_coin()
    if scene ~= PLAYING then music(-1) end -- it has just ended
  elseif btnp(BTN_A) then
    start_game()
  end

  follow_car()
  map(0, 0, COLUMNS, ROWS, -camera.x, -camera.y)
  draw_car()
  if scene == PLAYING then draw_coin() end
  draw_ghosts()

  rect(0, 0, 240, 9, BLACK)
  print("Coins " .. #ghosts .. "/" .. COINS_TO_WIN, 3, 2, YELLOW)
  print("Score " .. score, 96, 2, WHITE)
  print("Best " .. pmem(0), 186, 2, SILVER)
  if scene == TITLE then draw_card("GHOST TOWN", "Coins wake ghosts.") end
  if scene == WON then draw_card("YOU WIN!", "Now do it faster.") end
  if scene == LOST then draw_card("BOO!", "A ghost caught you.") end

  watch("x", car.x)
  watch("y", car.y)
  watch("angle", car.angle)
  watch("coin_x", coin.x)
  watch("coin_y", coin.y)
  watch("coins", #ghosts)
  watch("score", score)
  watch("scene", scene)
end
