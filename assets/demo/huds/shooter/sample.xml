<!-- What preview shows shooter.xml with. The game ignores it. -->
<hud version="2">
  <sample clock="{time}">
    <players>
      <item heading="{time * 12 % 360}" shield="{50 + 50 * cos(time * 40)}" health="90" spread="{max(0, sin(time * 150))}"
            weapon="2" ammo="{30 - floor(time * 4 % 30)}" reloading="0" stick="0 0" firing="false" autopilot="true" sensitivity="5">
        <hits every="0.6s"><item fatal="false"/><item fatal="false"/><item fatal="true"/></hits>
        <wounds every="2.5s"><item bearing="270"/><item bearing="120"/></wounds>
      </item>
      <item heading="{180 + 60 * sin(time * 20)}" shield="0" health="{55 + 40 * cos(time * 30)}" spread="{max(0, cos(time * 110))}"
            weapon="1" ammo="{30 - floor(time * 6 % 30)}" reloading="{max(0, 1 - time % 5)}" stick="0 0" firing="false" autopilot="true" sensitivity="5">
        <hits every="0.9s"><item fatal="false"/><item fatal="true"/></hits>
        <wounds every="1.7s"><item bearing="20"/><item bearing="230"/><item bearing="100"/></wounds>
      </item>
    </players>
    <drones times="4" bearing="{(index * 90 + 20 + time * 5) % 360}" health="100"/>
    <fighters>
      <item name="Vega"   color="#50e0ff" kills="{2 + floor(time / 3)}" deaths="1" score="{250 + 100 * floor(time / 3)}"/>
      <item name="Orion"  color="#ffb040" kills="{4 + floor(time / 6)}" deaths="2" score="{500 + 100 * floor(time / 6)}"/>
      <item name="Hornet" color="#ff7068" kills="3" deaths="{2 + floor(time / 4)}" score="300"/>
      <item name="Mantis" color="#ff7068" kills="0" deaths="{4 + floor(time / 4)}" score="0"/>
    </fighters>
    <weapons>
      <item name="Pistol"   icon="pistol"   magazine="12" damage="25"/>
      <item name="SMG"      icon="smg"      magazine="30" damage="8"/>
      <item name="Rifle"    icon="rifle"    magazine="30" damage="13"/>
      <item name="Shotgun"  icon="shotgun"  magazine="6"  damage="55"/>
      <item name="Sniper"   icon="sniper"   magazine="5"  damage="90"/>
      <item name="Launcher" icon="launcher" magazine="2"  damage="100"/>
    </weapons>
    <kills every="1.8s">
      <item weapon="rifle" headshot="true"><killer name="Vega" color="#50e0ff"/><victim name="Hornet" color="#ff7068"/></item>
      <item weapon="smg" headshot="false"><killer name="Orion" color="#ffb040"/><victim name="Mantis" color="#ff7068"/></item>
      <item weapon="launcher" headshot="false"><killer name="Hornet" color="#ff7068"/><victim name="Orion" color="#ffb040"/></item>
    </kills>
    <bindings left="A RightStickLeft" right="D RightStickRight" fire="Space RightTrigger" reload="R PadX"/>
  </sample>
</hud>
