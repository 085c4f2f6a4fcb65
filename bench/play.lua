-- wrk's requests: each posts another seed. They are built beforehand, so that wrk keeps up.
local requests, sent = {}, 0

function init()
  for n = 1, 50000 do
    requests[n] = wrk.format("POST", nil, nil, "user=RBR&seed=s" .. n)
  end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end
