<!-- For preview and inspect: a race of three laps of 8 seconds, over and over. -->
<hud version="2">
  <sample stick="0 0" gas="false" brake="false" boosting="false" laps="3"
          t="{time % 32}" countdown="{clamp(ceil(4 - t), 0, 4)}" clock="{clamp(t - 4, 0, 24)}" finished="{clock == 24}"
          lap="{min(1 + floor(clock / 8), laps)}" lap-time="{clock % 8}" best-lap="{if(lap > 1, 8, 0)}"
          gear="{min(1 + floor(clock / 2), 6)}" revs="{if(gas, 9400, if(brake or clock == 0, 1000, 4500 + 2000 * (clock % 2)))}"
          speed="{revs * gear / 200}" boost="{if(boosting, 0.1, clock % 8 / 8)}"
          kestrel="{0.9 * sin(clock * 25)}" marlow="{0.9 * sin(clock * 40) - 0.2}" gap="{max(kestrel, marlow)}"
          place="{1 + if(kestrel > 0, 1, 0) + if(marlow > 0, 1, 0)}">
    <road>
      <item value="100 142"/><item value="81 142"/><item value="61 143"/><item value="42 141"/><item value="24 134"/><item value="16 117"/>
      <item value="19 98"/><item value="35 88"/><item value="43 72"/><item value="37 54"/><item value="24 39"/><item value="28 22"/>
      <item value="45 14"/><item value="63 21"/><item value="76 35"/><item value="83 53"/><item value="97 66"/><item value="116 65"/>
      <item value="125 48"/><item value="136 32"/><item value="152 22"/><item value="171 23"/><item value="183 38"/><item value="180 56"/>
      <item value="171 73"/><item value="157 86"/><item value="157 102"/><item value="172 115"/><item value="174 134"/><item value="158 142"/>
      <item value="139 142"/><item value="119 142"/><item value="100 142"/>
    </road>
    <cars>
      <item name="You" player="true" color="#ff2868" gap="0" place="{place}" at="{road[clock * 4 % 32]}"/>
      <item name="Kestrel" color="#ffd820" gap="{kestrel}" place="{1 + if(kestrel > 0, 0, 1) + if(marlow > kestrel, 1, 0)}" at="{road[(clock + 8 + kestrel) * 4 % 32]}"/>
      <item name="Marlow" color="#50e0ff" gap="{marlow}" place="{1 + if(marlow > 0, 0, 1) + if(marlow > kestrel, 0, 1)}" at="{road[(clock + 8 + marlow) * 4 % 32]}"/>
      <item name="Ibarra" color="#58f090" gap="{-1.2 - clock / 20}" place="4" at="{road[(clock + 6.8) * 4 % 32]}"/>
    </cars>
    <lapped every="8s"><item value="8.034"/></lapped>
    <bindings left="Left LeftStickLeft" right="Right LeftStickRight" gas="Up RightTrigger" brake="Down LeftTrigger"
              boost="Space PadX" restart="R PadY"/>
  </sample>
</hud>
