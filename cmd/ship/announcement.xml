<!-- Large words in the middle, for a moment. They are apart from hud.xml, which -hud replaces. -->
<hud version="2">
  <repeat each="{announced}" for="1.8s" layout="anchors" anchor="center" pos="0 {max(0, 230 - view.height / 2)}" live="assertive">
    <label role="title" text="{item.words}" font-size="64" ink="{if(item.alarming, 'danger', 'accent')}" outline="3" outline-color="#040818e6" anchor="center" pos="0 -150">
      <enter pos="160 -150" for="0.4s" ease="out-cubic"/>
      <enter opacity="0" for="0.4s" ease="linear"/>
      <leave pos="-160 -150" for="0.4s" ease="in-cubic"/>
      <leave opacity="0" for="0.4s" ease="linear"/>
    </label>
  </repeat>
</hud>
