<!-- What preview shows in place of a game. -->
<hud version="2">
  <sample life="{800 + 350 * sin(time * 40)}" max-life="1200" mana="{160 + 140 * cos(time * 30)}" max-mana="300"
          gold="{1250 + floor(time / 3) * 35}" slain="{floor(time / 3)}" target="1"
          place="{polar(time * 20, 24)}" facing="{time * 20 + 90}">
    <party>
      <item name="Aldric" class="knight" level="24" life="{life / max-life}" mana="{mana / max-mana}"/>
      <item name="Morwen" class="mage" level="23" life="{0.55 + 0.4 * sin(time * 25)}" mana="0.8"/>
      <item name="Vex" class="rogue" level="25" life="0.9" mana="{time % 5 / 5}"/>
      <item name="Brakka" class="barbarian" level="22" life="{1 - floor(time % 8) / 9}" mana="0.3"/>
    </party>
    <enemies>
      <item id="1" name="Skeleton" level="21" elite="false" life="{1 - floor(time % 6) / 6}" at="{point(350, 290) + polar(time * 40, 30)}" place="-30 -10"/>
      <item id="2" name="Gorrath the Flayer" level="27" elite="true" life="0.7" at="560 230" place="{polar(time * 15, 70)}"/>
      <item id="3" name="Wraith" level="23" elite="false" life="0.4" at="540 400" place="20 25" if="{time % 7 > 2}"/>
    </enemies>
    <hits every="0.7s">
      <item at="350 330" damage="64" critical="false"/>
      <item at="560 270" damage="212" critical="true"/>
    </hits>
    <skills>
      <item name="Fireball" icon="skill-fireball" about="Burns your target." cost="25" cooldown="3" wait="{3 - time % 3}" charges="{floor(time / 3) % 3}" max-charges="3"/>
      <item name="Frost Nova" icon="skill-frost" about="Chills every enemy." cost="60" cooldown="8" wait="{max(0, 8 - time % 11)}" charges="{if(time % 11 > 8, 1, 0)}" max-charges="1"/>
      <item name="Lightning" icon="skill-lightning" about="Strikes your target." cost="45" cooldown="5" wait="0" charges="2" max-charges="2"/>
      <item name="Cleave" icon="skill-cleave" about="Cuts every enemy." cost="10" cooldown="4" wait="{max(0, 4 - time % 6)}" charges="{if(time % 6 > 4, 1, 0)}" max-charges="1"/>
      <item name="Mend" icon="skill-heal" about="Heals the party." cost="70" cooldown="10" wait="0" charges="1" max-charges="1"/>
      <item name="Ward" icon="skill-ward" about="Halves the damage you take." cost="40" cooldown="14" wait="0" charges="1" max-charges="1"/>
    </skills>
    <buffs>
      <item name="Might" icon="buff-might" about="You deal more damage." harmful="false" length="30" left="{30 - time % 30}"/>
      <item name="Poisoned" icon="buff-poison" about="You lose life." harmful="true" length="5" left="{5 - time % 8}" if="{5 > time % 8}"/>
      <item name="Haste" icon="buff-haste" about="Skills recharge faster." harmful="false" length="9" left="{12 - time % 12}" if="{time % 12 > 3}"/>
    </buffs>
    <log times="{min(3 + floor(time / 2), 200)}" id="{index}" who="{pick(index % 3, 'Vex', '', 'Morwen')}"
         text="{pick(index % 3, 'Behind you! 💀', 'Emberfall', 'Nice drop 🎉')}"
         icon="{pick(index % 3, 'portrait-rogue', 'item-sword', 'portrait-mage')}" rarity="3" gold="{35 + index}"/>
    <bag>
      <item name="Emberfall" kind="sword" icon="item-sword" rarity="3" power="72" stat="damage" price="1250" count="1" worn="true" lore="It has never once gone cold.">
        <affixes><item value="+18% fire damage"/><item value="+40 strength"/></affixes>
      </item>
      <item name="Oathkeeper" kind="shield" icon="item-shield" rarity="2" power="140" stat="armour" price="640" count="1" worn="false" lore="">
        <affixes><item value="+12% chance to block"/></affixes>
      </item>
      <item name="Life Potion" kind="potion" icon="item-potion" rarity="0" power="400" stat="life" price="25" count="{2 + floor(time / 5) % 4}" worn="false" lore=""/>
    </bag>
  </sample>
</hud>
