-- The workload with a SpriteBatch, in a loop of its own so that LÖVE's 1 ms sleep is left out.
function love.run()
  local n, frames = tonumber(arg[2]), tonumber(arg[3])
  local pixels = love.image.newImageData(16, 16)
  pixels:mapPixel(function() return 0.25, 0.5, 1, 0.75 end)
  local batch = love.graphics.newSpriteBatch(love.graphics.newImage(pixels), n, "stream")
  local bodies, times, r = {}, {}, math.random
  for i = 1, n do bodies[i] = { x = r() * 1024, y = r() * 768, vx = r() * 4 - 2, vy = r() * 4 - 2, angle = r() * 6.28 } end
  for frame = 1, frames + 20 do
    local start = love.timer.getTime()
    love.event.pump()
    love.graphics.clear()
    batch:clear()
    for i = 1, n do
      local b = bodies[i]
      b.x, b.y, b.angle = b.x + b.vx, b.y + b.vy, b.angle + 0.0175
      if b.x < 0 or b.x > 1024 then b.vx = -b.vx end
      if b.y < 0 or b.y > 768 then b.vy = -b.vy end
      batch:add(b.x, b.y, b.angle, 1, 1, 8, 8)
    end
    love.graphics.draw(batch)
    love.graphics.present()
    if frame > 20 then times[#times + 1] = love.timer.getTime() - start end
  end
  table.sort(times)
  print(string.format('{"ms": %f, "p99": %f}', times[math.floor(#times / 2) + 1] * 1000, times[math.floor(#times * 0.99) + 1] * 1000))
  return function() return 0 end
end
