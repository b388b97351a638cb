-- title:  My cart
-- script: lua

-- A cart of your own. Change something and save: it runs again at once,
-- with everything you have pressed so far. F2 opens the inspector.

-- TIC-80 lacks the inspector's two calls. With these lines it runs the cart.
local watch = watch or function() end
local tweak = tweak or function(name, usual) return usual end

local UP, LEFT, RIGHT, BTN_A = 0, 2, 3, 4
local BLACK, NAVY = 0, 2

local x, y = 120, 68
local angle = 0 -- radians, clockwise from up

-- Where a point of the car lands on the screen, once the car has turned.
local function turned(across, down)
  local sin, cos = math.sin(angle), math.cos(angle)
  return x + across * cos - down * sin, y + across * sin + down * cos
end

-- spr makes only quarter turns, so sprite 0 is drawn as two triangles.
local function draw_car()
  local x1, y1 = turned(-8, -8)
  local x2, y2 = turned(8, -8)
  local x3, y3 = turned(8, 8)
  local x4, y4 = turned(-8, 8)
  ttri(x1, y1, x2, y2, x3, y3, 0, 0, 8, 0, 8, 8, 0, BLACK)
  ttri(x1, y1, x3, y3, x4, y4, 0, 0, 8, 8, 0, 8, 0, BLACK)
end

function TIC()
  local turn = tweak("turn", 0.06, 0, 0.3) -- radians a frame
  local speed = tweak("speed", 1, 0, 4) -- pixels a frame

  if btn(LEFT) then angle = angle - turn end
  if btn(RIGHT) then angle = angle + turn end
  if btn(UP) then
    x = (x + speed * math.sin(angle)) % 240
    y = (y - speed * math.cos(angle)) % 136
  end
  if btnp(BTN_A) then sfx(0) end

  cls(NAVY)
  draw_car()
  print("Arrows drive, Z honks", 4, 4)

  watch("x", x)
  watch("y", y)
end

-- <TILES>
-- 000:00e66e0003666630036dd630006dd60000666600036666300361163000666600
-- </TILES>

-- <WAVES>
-- 000:ffffffffff0000000000000000000000
-- </WAVES>

-- <SFX>
-- 000:50003040304030403040304030403040304050408040c040f040f040f040f040f040f040f040f040f040f040f040f040f040f040f040f040f040f040405000000200
-- </SFX>

-- <PALETTE>
-- 000:140c1c44243430346d4e4a4e854c30346524d04648757161597dced27d2c8595a16daa2cd2aa996dc2cadad45edeeed6
-- </PALETTE>
