-- title:  My cart
-- script: lua

-- A cart of your own. Change something, and it goes on from where it was.

-- The console calls this 60 times a second.
function TIC()
  cls(2)
  print("Your game goes here", 68, 64, 15)
end
