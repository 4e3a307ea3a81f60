-- The sprite workload, in a loop of its own so that LÖVE's 1 ms sleep is left out.
-- Usage: love N FRAMES [batch|instanced]
local ffi = require "ffi"

local WARM_UP = 20
-- The usual hint for data that change in each frame is "stream". With it LÖVE asks for a new
-- buffer each time, which costs Mesa's no-op driver fresh memory, and up to twice the time.
local USAGE = "static"
local random = math.random

local function step(b)
  b.x, b.y = b.x + b.vx, b.y + b.vy
  b.angle = b.angle - 0.0175
  if b.x < 0 or b.x > 1024 then b.vx = -b.vx end
  if b.y < 0 or b.y > 768 then b.vy = -b.vy end
end

local function newBody()
  return { x = random() * 1024, y = random() * 768, angle = random() * 6.28, vx = random() * 4 - 2, vy = random() * 4 - 2 }
end

-- Each form returns a function that steps and draws n sprites.
local forms = {}

function forms.batch(image, n)
  local batch = love.graphics.newSpriteBatch(image, n, USAGE)
  local bodies = {}
  for i = 1, n do bodies[i] = newBody() end
  return function()
    batch:clear()
    for i = 1, n do
      local b = bodies[i]
      step(b)
      batch:add(b.x, b.y, b.angle, 1, 1, 8, 8)
    end
    love.graphics.draw(batch)
  end
end

local TURN = [[
attribute vec3 Body;
vec4 position(mat4 transform, vec4 corner) {
  float c = cos(Body.z), s = sin(Body.z);
  corner.xy = mat2(c, s, -s, c) * corner.xy + Body.xy;
  return transform * corner;
}]]

-- The bodies are the instance data themselves, and a shader turns the quad.
function forms.instanced(image, n)
  local quad = love.graphics.newMesh({ { -8, -8, 0, 0 }, { 8, -8, 1, 0 }, { -8, 8, 0, 1 }, { 8, 8, 1, 1 } }, "strip", "static")
  quad:setTexture(image)
  local instances = love.graphics.newMesh({ { "Body", "float", 3 }, { "Velocity", "float", 2 } }, n, nil, USAGE)
  quad:attachAttribute("Body", instances, "perinstance")
  love.graphics.setShader(love.graphics.newShader(TURN))
  ffi.cdef "typedef struct { float x, y, angle, vx, vy; } Body;"
  local data = love.data.newByteData(n * ffi.sizeof "Body")
  local bodies = ffi.cast("Body *", data:getFFIPointer())
  for i = 0, n - 1 do bodies[i] = newBody() end
  return function()
    for i = 0, n - 1 do step(bodies[i]) end
    instances:setVertices(data)
    love.graphics.drawInstanced(quad, n)
  end
end

function love.run()
  local n, frames = tonumber(arg[2]), tonumber(arg[3])
  local form = forms[arg[4] or "batch"]
  if not (n and frames and form) then
    io.stderr:write("usage: love N FRAMES [batch|instanced]\n")
    return function() return 2 end
  end
  love.graphics.setDefaultFilter("nearest")
  local pixels = love.image.newImageData(16, 16)
  pixels:mapPixel(function() return 0.25, 0.5, 1, 0.75 end)
  local draw = form(love.graphics.newImage(pixels), n)
  local times = {}
  for frame = 1, WARM_UP + frames do
    local start = love.timer.getTime()
    love.event.pump()
    love.graphics.clear()
    draw()
    love.graphics.present()
    if frame > WARM_UP then times[#times + 1] = love.timer.getTime() - start end
  end
  table.sort(times)
  print(string.format('{"ms": %f, "p99": %f}', times[math.floor(#times / 2) + 1] * 1000, times[math.floor(#times * 0.99) + 1] * 1000))
  return function() return 0 end
end
