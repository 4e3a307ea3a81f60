<!-- What preview shows in place of the game. -->
<hud version="2">
  <sample hearts="12" life="{48 - floor(time * 2) % 46}" magic="{0.55 + 0.45 * sin(time * 40)}"
          coins="{248 + 5 * floor(time / 3)}" keys="2" equipped="0" paused="false"
          near="{time % 16 > 3}" near-at="{point(460, 280)}" talking="{time % 16 > 7}">
    <found every="3s"><item icon="coin" text="{'+5'}"/></found>
    <line speaker="Elder Rowan" portrait="elder">
      <words>
        <item text="The bridge is safe, but " ink="text"/>
        <item text="Gloomwood" ink="danger"/>
        <item text=" is not. Will you carry my " ink="text"/>
        <item text="lantern" ink="warning"/>
        <item text="?" ink="text"/>
      </words>
      <choices><item value="Of course"/><item value="Not yet"/></choices>
    </line>
    <bag>
      <item name="Bow"          icon="bow"       count="30" cost="0"   about="Strikes from afar."/>
      <item name="Bombs"        icon="bomb"      count="12" cost="0"   about="Light, throw, and stand well back."/>
      <item name="Boomerang"    icon="boomerang" count="-1" cost="0"   about="It has never once got lost."/>
      <item name="Frost Wand"   icon="wand"      count="-1" cost="0.3" about="Cold to the touch, even in June."/>
      <item name="Red Potion"   icon="potion"    count="2"  cost="0"   about="Fills four hearts."/>
      <item name="Green Elixir" icon="elixir"    count="0"  cost="0"   about="Restores all magic."/>
      <item name="Lantern"      icon="lantern"   count="-1" cost="0.1" about="Slimes cannot bear its light." if="{time % 16 > 12}"/>
    </bag>
    <controls>
      <item title="Sword" key="J" pad="PadB"/>
      <item title="Item"  key="K" pad="PadX"/>
      <item title="Talk"  key="E" pad="PadA"/>
    </controls>
    <bindings attack="J PadB" use="K PadX" talk="E PadA"/>
  </sample>
</hud>
