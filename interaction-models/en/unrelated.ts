/** Requests that aren't for the game. Without them, each would go to the intent that it is least unlike. */

export const UNRELATED = {
  'AMAZON.FallbackIntent': [
    'play (some music|my playlist|the radio|a podcast|my audiobook|the next song|something by the beatles|jazz in the kitchen|the latest episode|that song again|rock music for me)',
    '(start|resume|open) (my workout playlist|the podcast|the coffee machine|the vacuum cleaner|my calendar|the garage door)',
    '(turn|switch) (on the lights|off the lights|on the television|off the plug|the heating up|the volume down|the lamp off in the bedroom)',
    '(make|dim|brighten|change) the lights [in the living room]',
    '(set|cancel|remove|show me) (an alarm for seven|my morning alarm|a timer for ten minutes|the reminder for tomorrow)',
    '(remind me|wake me up) (to call my mother|in the morning|about the meeting on friday)',
    '(add|put) (milk on my shopping list|a meeting to my calendar|this song in my favorites|eggs to the list)',
    '(delete|clear|remove) (my shopping list|that event from my calendar|all my appointments|bread from the list|the last email)',
    '(send|write|read|reply to) (an email to my boss|a message to my sister|my new emails)',
    '(order|book|find|get me) (a pizza|a taxi to the airport|a train ticket|a restaurant near me|some coffee)',
    '(give me|I need|I want|tell me) (a recipe for dinner|directions to the station|the latest news|the weather this week|the exchange rate|a good movie to watch)',
    '(tell me about|what do you know about) (the president|the stock market|world history|events in town this weekend)',
    'what is (the capital of france|the time in london|the price of gold|the traffic like|on my schedule today|the square root of nine|the definition of that word|the name of this song|the temperature outside)',
    'how (do I cook rice|long does chicken take in the oven|far is the moon|many ounces are in a pound|much is a dollar worth|old is that actor|is the traffic to work)',
    '(who won the match last night|who sings this|when is my next appointment|when does the train leave|where is the nearest store|which team is playing tonight|why is the sky blue)',
    '(will it rain today|is it going to be cold tomorrow|do I have any new messages|is there anything on my list|are there any concerts nearby|should I take an umbrella|has my package arrived|can you call my dad|did anyone write to me)',
    '(post this on social media|check my bank account|look up the bus times|go to the next track|skip this song|stop the timer|I would like to hear the headlines|please clean the floor|let me know when it is noon)',

    // Said to someone else in the room.
    "(mum|dad|darling|kids|you two) (dinner's ready|where are my keys|put that down|it's time for bed|come and eat|leave your brother alone)",
    "(stop teasing your sister|quit messing about|go to your room|go and wash your hands|pick up your socks|take the dog out|I'm talking to someone else|yes dear in a minute|no not you|two coffees please|three slices of toast|shush I'm playing|who left the door open|is that the phone)",
    "where's my (charger|phone|coat|other shoe)",
    'put it on channel (four|five)',
    "we're (heading up north|driving down south) on Saturday",
    '(light the fire|put some wood on the fire|come and sit by the fire)',
    'is that the doorbell',
    "I'll take two sugars",
    'get (him|her) a drink',
    'move the chair to the other room',
    "who's got my (keys|shoes|pen)",
    "who's at the door",
  ],
};
